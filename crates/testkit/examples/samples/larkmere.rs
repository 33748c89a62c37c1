//! Larkmere Memory's sheets have a pair of columns for each speed grade.

use advisor_testkit::pdf::Pdf;

use crate::sheet::Sheet;

const MAKER: &str = "Larkmere Memory";

pub fn sram() -> Pdf {
    let subject = "256 Kbit (32K x 8) Low-Power CMOS Static RAM";
    let sheet = Sheet { maker: MAKER, name: "LKM62C256", subject, revision: "Rev. C, January 2023" };
    let features = [
        "Organized as 32,768 words of 8 bits",
        "Access times of 55 ns and 70 ns",
        "Single 5 V supply",
        "Fully static: no clock or refresh",
        "Parallel bus with three-state outputs",
        "Keeps its data down to 2 V",
    ];
    let first = sheet
        .front(&features, "28-pin SOP", &["A0-A14", "CE#", "OE#", "WE#", "GND", "NC", "DQ0-DQ7", "V_{CC}"])
        .heading("Description")
        .line("The LKM62C256 is an asynchronous SRAM for battery-backed controllers and data loggers.");
    let first = maximum_ratings(first, "-0.5 to +7.0").heading("Recommended Operating Conditions").table(
        "Parameter             | Symbol | Min | Typ | Max | Unit
         Supply voltage        | V_{CC} | 4.5 | 5.0 | 5.5 | V
         Operating temperature | T_{A}  | -40 | -   | 85  | °C",
    );
    let first = first.heading("DC Electrical Characteristics").table(
        "Parameter                | Symbol  | Test conditions                    | Min | Typ | Max | Unit
         Input leakage current    | I_{LI}  | V_{IN} = 0 V to V_{CC}             | -1  | -   | 1   | µA
         Operating supply current | I_{CC}  | Minimum cycle time, I_{OUT} = 0 mA | -   | 25  | 45  | mA
         Standby current          | I_{SB}  | CE# ≥ V_{CC} - 0.2 V               | -   | 2   | 20  | µA",
    );
    sheet
        .next_page(first, 2)
        .heading("AC Characteristics: Read Cycle")
        .table(
            "Parameter                       | Symbol  | -55 | <   | -70 | <   | Unit
             ^                               | ^       | Min | Max | Min | Max | ^
             Read cycle time                 | t_{RC}  | 55  | -   | 70  | -   | ns
             Address access time             | t_{AA}  | -   | 55  | -   | 70  | ns
             Chip enable access time         | t_{ACE} | -   | 55  | -   | 70  | ns
             Output enable to output valid   | t_{OE}  | -   | 30  | -   | 35  | ns
             Output hold from address change | t_{OH}  | 10  | -   | 10  | -   | ns",
        )
        .heading("Ordering Information")
        .table(
            "Order code     | Speed (ns) | Package     | Temperature range
             LKM62C256-55SI | 55         | 28-pin SOP  | -40 °C to +85 °C
             LKM62C256-70SI | 70         | 28-pin SOP  | -40 °C to +85 °C
             LKM62C256-70PI | 70         | 28-pin PDIP | -40 °C to +85 °C",
        )
}

pub fn flash() -> Pdf {
    let subject = "4 Mbit (512K x 8) Parallel NOR Flash Memory";
    let sheet = Sheet { maker: MAKER, name: "LKM29F040", subject, revision: "Rev. E, June 2024" };
    let features = [
        "Single 5 V supply for read, program and erase",
        "Read access times from 70 ns to 150 ns",
        "Eight uniform sectors, each with its own protection",
        "Endurance: 10^{5} program/erase cycles",
        "Data retention: 20 years",
        "Parallel interface with a byte-wide data bus",
    ];
    let first = sheet
        .front(&features, "32-pin PLCC", &["A0-A18", "CE#", "OE#", "WE#", "GND", "NC", "DQ0-DQ7", "V_{CC}"])
        .heading("Description")
        .line("The LKM29F040 is a flash memory for boot code. It times its own program and erase operations.");
    let first = maximum_ratings(first, "-0.5 to +7.0").heading("Recommended Operating Conditions").table(
        "Parameter             | Symbol | Min | Typ | Max | Unit
         Supply voltage        | V_{CC} | 4.5 | 5.0 | 5.5 | V
         Operating temperature | T_{A}  | -40 | -   | 85  | °C",
    );
    let first = first.heading("DC Characteristics").table(
        "Parameter                 | Symbol  | Test conditions         | Min | Typ | Max | Unit
         Active read current       | I_{CC1} | CE# = V_{IL}, f = 5 MHz | -   | 18  | 30  | mA
         Program and erase current | I_{CC2} | CE# = V_{IL}            | -   | 28  | 40  | mA
         Standby current           | I_{SB}  | CE# = V_{CC}            | -   | 1   | 5   | µA",
    );
    sheet
        .next_page(first, 2)
        .heading("AC Characteristics: Read Operations")
        .table(
            "Parameter                     | Symbol  | -70 | <   | -90 | <   | -120 | <   | -150 | <   | Unit
             ^                             | ^       | Min | Max | Min | Max | Min  | Max | Min  | Max | ^
             Read cycle time               | t_{RC}  | 70  |     | 90  |     | 120  |     | 150  |     | ns
             Address access time           | t_{ACC} |     | 70  |     | 90  |      | 120 |      | 150 | ns
             Chip enable to output delay   | t_{CE}  |     | 70  |     | 90  |      | 120 |      | 150 | ns
             Output enable to output delay | t_{OE}  |     | 30  |     | 35  |      | 50  |      | 55  | ns",
        )
        .heading("Ordering Information")
        .table(
            "Order code      | Speed (ns) | Package     | Temperature range
             LKM29F040-70JI  | 70         | 32-pin PLCC | -40 °C to +85 °C
             LKM29F040-90JI  | 90         | 32-pin PLCC | -40 °C to +85 °C
             LKM29F040-120JI | 120        | 32-pin PLCC | -40 °C to +85 °C
             LKM29F040-150JI | 150        | 32-pin PLCC | -40 °C to +85 °C",
        )
}

pub fn eeprom() -> Pdf {
    let subject = "128 Kbit (16K x 8) SPI Serial EEPROM";
    let sheet = Sheet { maker: MAKER, name: "LKM25C128", subject, revision: "Rev. B, September 2022" };
    let features = [
        "Serial Peripheral Interface (SPI), modes 0 and 3",
        "Clock frequency up to 20 MHz",
        "Supply voltage from 1.8 V to 5.5 V",
        "Self-timed page write",
        "Endurance: 1,000,000 write cycles",
        "Data retention: 100 years",
    ];
    let first = sheet.front(&features, "8-pin SOIC", &["CS#", "SO", "WP#", "GND", "SI", "SCK", "HOLD#", "V_{CC}"]);
    maximum_ratings(first, "-0.5 to +6.5")
        .heading("Recommended Operating Conditions")
        .table(
            "Parameter             | Symbol | Min | Max | Unit
             Supply voltage        | V_{CC} | 1.8 | 5.5 | V
             Operating temperature | T_{A}  | -40 | 125 | °C",
        )
        .heading("Electrical Characteristics")
        .table(
            "Parameter           | Symbol  | Test conditions          | Min | Typ | Max | Unit
             Clock frequency     | f_{SCK} | V_{CC} = 4.5 V to 5.5 V  | -   | -   | 20  | MHz
             ^                   | ^       | V_{CC} = 1.8 V to 4.5 V  | -   | -   | 5   | ^
             Read supply current | I_{CC}  | f_{SCK} = 20 MHz         | -   | 3   | 5   | mA
             Standby current     | I_{SB}  | CS# = V_{CC}             | -   | 0.5 | 3   | µA
             Write cycle time    | t_{WC}  |                          | -   | 3   | 5   | ms",
        )
        .heading("Ordering Information")
        .table(
            "Order code   | Package     | Temperature range
             LKM25C128-SE | 8-pin SOIC  | -40 °C to +125 °C
             LKM25C128-TE | 8-pin TSSOP | -40 °C to +125 °C",
        )
}

fn maximum_ratings(pdf: Pdf, supply: &str) -> Pdf {
    pdf.heading("Absolute Maximum Ratings").table(&format!(
        "Parameter           | Symbol    | Rating      | Unit
         Supply voltage      | V_{{CC}}  | {supply}    | V
         Voltage on any pin  | V_{{IN}}  | {supply}    | V
         Storage temperature | T_{{stg}} | -65 to +150 | °C"
    ))
}
