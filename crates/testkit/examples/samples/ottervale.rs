//! Ottervale Semiconductor's tables have no vertical rules, and some have none at all.

use advisor_testkit::pdf::{Pdf, Ruling};

use crate::sheet::Sheet;

const MAKER: &str = "Ottervale Semiconductor";

pub fn transistor() -> Pdf {
    let subject = "NPN General-Purpose Transistor";
    let sheet = Sheet { maker: MAKER, name: "OTV4410", subject, revision: "Revision 3, 14 February 2022" };
    let features = [
        "Silicon epitaxial planar construction",
        "Low saturation voltage",
        "High current gain over three decades",
        "For relay drivers and audio stages",
    ];
    sheet
        .front(&features, "SOT-23", &["Base", "Emitter", "Collector"])
        .heading("Absolute Maximum Ratings (T_{A} = 25 °C)")
        .table_with(
            Ruling::None,
            "Rating                       | Symbol  | Value       | Unit
             Collector-base voltage       | V_{CBO} | 60          | V
             Collector-emitter voltage    | V_{CEO} | 45          | V
             Emitter-base voltage         | V_{EBO} | 6           | V
             Continuous collector current | I_{C}   | 500         | mA
             Peak collector current       | I_{CM}  | 1           | A
             Total power dissipation      | P_{D}   | 350         | mW
             Storage temperature range    | T_{stg} | −65 to +150 | °C",
        )
        .heading("Electrical Characteristics (T_{A} = 25 °C)")
        .table_with(
            Ruling::Horizontal,
            "Characteristic | Symbol | Conditions | Min | Typ | Max | Unit
             Collector cut-off current            | I_{CBO}     | V_{CB} = 50 V                 | -   | -    | 100 | nA
             DC current gain                      | h_{FE}      | V_{CE} = 1 V, I_{C} = 100 mA  | 160 | 250  | 400 | -
             Collector-emitter saturation voltage | V_{CE(sat)} | I_{C} = 500 mA, I_{B} = 50 mA | -   | 0.25 | 0.6 | V
             Transition frequency                 | f_{T}       | V_{CE} = 5 V, I_{C} = 10 mA   | 100 | 170  | -   | MHz
             Output capacitance                   | C_{ob}      | V_{CB} = 10 V, f = 1 MHz      | -   | 6    | -   | pF",
        )
        .heading("Ordering Information")
        .table_with(
            Ruling::Horizontal,
            "Order code | Package | Packing
             OTV4410-R3 | SOT-23  | Reel of 3000",
        )
}

pub fn amplifier() -> Pdf {
    let subject = "Dual Low-Noise Rail-to-Rail Operational Amplifier";
    let sheet = Sheet { maker: MAKER, name: "OTV2272", subject, revision: "Revision 1, 8 November 2024" };
    let features = [
        "Two amplifiers in one package",
        "Gain-bandwidth product: 10 MHz",
        "Slew rate: 6.5 V/µs",
        "Low noise: 8 nV/√Hz at 1 kHz",
        "Stable at unity gain",
        "Runs on one supply or two",
    ];
    sheet
        .front(&features, "8-pin SOIC", &["OUT A", "−IN A", "+IN A", "V−", "+IN B", "−IN B", "OUT B", "V+"])
        .heading("Absolute Maximum Ratings")
        .table_with(
            Ruling::Horizontal,
            "Rating                    | Symbol  | Value       | Unit
             Supply voltage            | V_{S}   | ±20         | V
             Storage temperature range | T_{stg} | −65 to +150 | °C",
        )
        .heading("Recommended Operating Conditions")
        .table_with(
            Ruling::Horizontal,
            "Parameter             | Symbol | Min   | Max | Unit
             Supply voltage        | V_{S}  | ±2.25 | ±18 | V
             Operating temperature | T_{A}  | −40   | 125 | °C",
        )
        .heading("Electrical Characteristics (V_{S} = ±15 V, T_{A} = 25 °C)")
        .table_with(
            Ruling::Horizontal,
            "Parameter                       | Symbol | Conditions     | Min | Typ  | Max | Unit
             Input offset voltage            | V_{OS} | V_{CM} = 0 V   | -   | 0.3  | 1.5 | mV
             Input bias current              | I_{B}  | V_{CM} = 0 V   | -   | 10   | 100 | pA
             Common-mode rejection ratio     | CMRR   | V_{CM} = ±12 V | 90  | 110  | -   | dB
             Gain-bandwidth product          | GBW    | f = 100 kHz    | -   | 10   | -   | MHz
             Slew rate                       | SR     | G = +1         | 4   | 6.5  | -   | V/µs
             Quiescent current per amplifier | I_{Q}  | I_{O} = 0 mA   | -   | 1.6  | 2.2 | mA",
        )
        .heading("Ordering Information")
        .table_with(
            Ruling::Horizontal,
            "Order code | Package    | Packing
             OTV2272-SR | 8-pin SOIC | Reel of 2500
             OTV2272-MR | 8-pin MSOP | Reel of 3000",
        )
}
