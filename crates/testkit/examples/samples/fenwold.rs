//! Fenwold Power makes MOSFETs. Its sheets have ruled tables, and set µ and Ω in a Symbol font.

use advisor_testkit::pdf::Pdf;

use crate::sheet::Sheet;

const MAKER: &str = "Fenwold Power";

pub fn single_mosfet() -> Pdf {
    let subject = "60 V N-Channel Power MOSFET";
    let sheet = Sheet { maker: MAKER, name: "FWP060N06", subject, revision: "Rev. 2.1, March 2024" };
    let features = [
        "Low on-resistance: 4.8 m#{W} typical at V_{GS} = 10 V",
        "Low gate charge for fast switching",
        "Every device is avalanche tested",
        "Junction temperatures up to 175 °C",
        "Lead-free and halogen-free",
    ];
    let first = sheet
        .front(&features, "TO-220", &["Gate", "Source", "Drain"])
        .heading("Description")
        .line("A trench MOSFET for synchronous rectifiers, motor drives and battery switches on 24 V and 36 V rails.")
        .bookmark("Absolute Maximum Ratings")
        .heading("Absolute Maximum Ratings (T_{C} = 25 °C unless otherwise noted)")
        .table(
            "Parameter                         | <              | Symbol         | Value       | Unit
             Drain-source voltage              | <              | V_{DS}         | 60          | V
             Gate-source voltage               | <              | V_{GS}         | ±20         | ^
             Continuous drain current          | T_{C} = 25 °C  | I_{D}          | 90          | A
             ^                                 | T_{C} = 100 °C | ^              | 64          | ^
             Pulsed drain current^{(1)}        | <              | I_{DM}         | 360         | ^
             Single pulse avalanche energy     | <              | E_{AS}         | 180         | mJ
             Power dissipation                 | T_{C} = 25 °C  | P_{D}          | 125         | W
             ^                                 | T_{C} = 100 °C | ^              | 62          | ^
             Junction and storage temperature  | <              | T_{J}, T_{stg} | -55 to +175 | °C",
        )
        .line("(1) The pulse width is limited by the maximum junction temperature.")
        .heading("Thermal Characteristics")
        .table(
            "Parameter                               | Symbol  | Max | Unit
             Thermal resistance, junction to case    | R_{θJC} | 1.2 | °C/W
             Thermal resistance, junction to ambient | R_{θJA} | 62  | ^",
        )
        .heading("Ordering Information")
        .table(
            "Order code   | Package | Packing       | Quantity
             FWP060N06-TU | TO-220  | Tube          | 50
             FWP060N06-BX | TO-220  | Box           | 1000",
        );
    sheet
        .next_page(first, 2)
        .bookmark("Electrical Characteristics")
        .heading("Electrical Characteristics (T_{J} = 25 °C unless otherwise noted)")
        .table(
            "Parameter | Symbol | Test conditions | Min | Typ | Max | Unit
             Static                          | <            | <                                   | <   | <    | <    | <
             Drain-source breakdown voltage  | V_{(BR)DSS}  | V_{GS} = 0 V, I_{D} = 250 #{m}A     | 60  | -    | -    | V
             Gate threshold voltage          | V_{GS(th)}   | V_{DS} = V_{GS}, I_{D} = 250 #{m}A  | 1.2 | 1.8  | 2.5  | ^
             Zero gate voltage drain current | I_{DSS}      | V_{DS} = 60 V, V_{GS} = 0 V         | -   | -    | 1    | #{m}A
             Gate leakage current            | I_{GSS}      | V_{GS} = ±20 V, V_{DS} = 0 V        | -   | -    | ±100 | nA
             Drain-source on-resistance      | R_{DS(on)}   | V_{GS} = 10 V, I_{D} = 30 A         | -   | 4.8  | 6.0  | m#{W}
             ^                               | ^            | V_{GS} = 4.5 V, I_{D} = 20 A        | -   | 6.7  | 8.5  | ^
             Dynamic                         | <            | <                                   | <   | <    | <    | <
             Input capacitance               | C_{iss}      | V_{DS} = 30 V, V_{GS} = 0 V,<br>f = 1 MHz | - | 2850 | - | pF
             Output capacitance              | C_{oss}      | ^                                   | -   | 520  | -    | ^
             Reverse transfer capacitance    | C_{rss}      | ^                                   | -   | 38   | -    | ^
             Total gate charge               | Q_{g}        | V_{DS} = 30 V, V_{GS} = 10 V,<br>I_{D} = 30 A | - | 44 | 58 | nC
             Gate-source charge              | Q_{gs}       | ^                                   | -   | 9.5  | -    | ^
             Gate-drain charge               | Q_{gd}       | ^                                   | -   | 7.2  | -    | ^
             Body diode                      | <            | <                                   | <   | <    | <    | <
             Forward voltage                 | V_{SD}       | I_{S} = 30 A, V_{GS} = 0 V          | -   | 0.85 | 1.2  | V
             Reverse recovery time           | t_{rr}       | I_{F} = 30 A, di/dt = 100 A/#{m}s   | -   | 41   | -    | ns",
        )
}

pub fn two_mosfets() -> Pdf {
    let subject = "80 V and 100 V N-Channel Power MOSFETs";
    let sheet = Sheet { maker: MAKER, name: "FWD085N08, FWD120N10", subject, revision: "Rev. 1.0, October 2023" };
    let features = [
        "Two voltage ratings in one footprint",
        "Standard-level gate drive",
        "Soft body diode for bridge circuits",
        "Surface-mount package",
    ];
    sheet
        .front(&features, "TO-252", &["Gate", "Source", "Drain"])
        .heading("Absolute Maximum Ratings (T_{C} = 25 °C)")
        .table(
            "Parameter                        | Symbol         | FWD085N08   | FWD120N10 | Unit
             Drain-source voltage             | V_{DS}         | 80          | 100       | V
             Gate-source voltage              | V_{GS}         | ±20         | <         | V
             Continuous drain current         | I_{D}          | 62          | 52        | A
             Pulsed drain current             | I_{DM}         | 248         | 208       | A
             Power dissipation                | P_{D}          | 83          | <         | W
             Junction and storage temperature | T_{J}, T_{stg} | -55 to +175 | <         | °C",
        )
        .heading("Electrical Characteristics (T_{J} = 25 °C)")
        .table(
            "Parameter | Symbol | Test conditions | Device | Min | Typ | Max | Unit
             Gate threshold voltage     | V_{GS(th)} | V_{DS} = V_{GS}, I_{D} = 250 #{m}A | All       | 2.0 | 3.0  | 4.0 | V
             Drain-source on-resistance | R_{DS(on)} | V_{GS} = 10 V, I_{D} = 25 A        | FWD085N08 | -   | 7.1  | 8.5 | m#{W}
             ^                          | ^          | ^                                  | FWD120N10 | -   | 9.8  | 12  | ^
             Input capacitance          | C_{iss}    | V_{DS} = 40 V, f = 1 MHz           | FWD085N08 | -   | 2100 | -   | pF
             ^                          | ^          | ^                                  | FWD120N10 | -   | 1960 | -   | ^
             Total gate charge          | Q_{g}      | V_{GS} = 10 V, I_{D} = 25 A        | FWD085N08 | -   | 31   | -   | nC
             ^                          | ^          | ^                                  | FWD120N10 | -   | 28   | -   | ^",
        )
        .heading("Ordering Information")
        .table(
            "Order code   | Package | Packing       | Quantity
             FWD085N08-TR | TO-252  | Tape and reel | 2500
             FWD120N10-TR | TO-252  | Tape and reel | 2500",
        )
}

/// It names parts and gives numbers, yet it is no datasheet.
pub fn application_note() -> Pdf {
    let subject = "Estimating MOSFET Losses in a Buck Converter";
    Sheet { maker: MAKER, name: "Application Note AN-101", subject, revision: "Rev. 1.0, May 2024" }
        .start()
        .heading("1. Introduction")
        .line(
            "This application note shows how to estimate the heat that a switch must shed before a board is built. \
             The example is a converter from 36 V to 12 V with an FWP060N06 in each position.",
        )
        .heading("2. Conduction loss")
        .line(
            "While it conducts, a MOSFET is a resistor. Multiply the square of the load current by R_{DS(on)} and by \
             the share of the cycle in which it is on. Allow for heat: at 125 °C the resistance is about 1.7 times \
             the value that the datasheet gives for 25 °C.",
        )
        .heading("3. Gate loss")
        .line("The driver moves the gate charge once in every cycle, so this loss grows with the frequency.")
        .heading("4. A worked example")
        .table(
            "Quantity                          | Value | Unit
             Load current                      | 15    | A
             Switching frequency               | 200   | kHz
             Conduction loss, high-side switch | 0.77  | W
             Conduction loss, low-side switch  | 1.53  | W
             Gate loss, each switch            | 88    | mW",
        )
}
