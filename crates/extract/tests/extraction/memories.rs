//! The ways in which makers of memories lay out a sheet.

use advisor_testkit::{Pdf, pdf::Style};

use super::{assert_records, assert_values, sheet};
use crate::support::extract;

#[test]
fn the_first_page_may_be_a_document_title_and_its_revisions() {
    let pdf = Pdf::new().title("QR6X4016 Family").heading("Document Title");
    let pdf = pdf.line("256Kx16 bit Low Power and Low Voltage CMOS Static RAM").heading("Revision History").table(
        "Revision No. | History                                      | Draft Date    | Remark
         0.0          | Initial draft                                | July 29, 2002 | Preliminary
         1.0          | Supply voltage was 3.0 V to 3.3 V; finalized | May 6, 2003   | Final",
    );
    let pdf = pdf.page().title("QR6X4016 Family").heading("FEATURES").bullets(&[
        "Organization: 256K x16",
        "Power Supply Voltage: 2.7~3.6V",
        "Low Data Retention Voltage: 2V(Min)",
    ]);
    let expected = "memory_type=sram capacity=4194304 word_width=16 vcc_min=2.7 vcc_max=3.6";
    assert_records(pdf.finish(), &[("QR6X4016", expected)]);
}

#[test]
fn a_table_of_contents_may_come_before_the_features() {
    let pdf = Pdf::new().space(250.0).title("QF25Q64").title("3V 64M-BIT SERIAL FLASH MEMORY WITH QUAD SPI");
    let entries = ["1. GENERAL DESCRIPTION", "2. FEATURES", "9.1 Absolute Maximum Ratings", "9.2 Operating Ranges"];
    let pdf = entries.iter().zip(3..).fold(pdf.page().heading("Table of Contents"), |pdf, (entry, page)| {
        pdf.line(&format!("{entry} {} {page}", ".".repeat(90)))
    });
    let pdf = pdf.page().heading("2. FEATURES").bullets(&[
        "Single 2.7 to 3.6V supply",
        "133MHz Single, Dual/Quad SPI clocks",
        "266/532MHz equivalent Dual/Quad SPI",
        "Min. 100K Program-Erase cycles per sector",
        "More than 20-year data retention",
        "Uniform Sector/Block Erase (4K/32K/64K-Byte)",
    ]);
    let expected = "capacity=67108864 interface=spi vcc_min=2.7 clock_max=133e6 endurance=1e5 retention=20";
    assert_records(pdf.finish(), &[("QF25Q64", expected)]);
}

#[test]
fn parts_may_be_named_only_where_they_are_ordered() {
    let pdf = sheet("256Mb SDRAM", "").heading("Features").bullets(&["Single 3.3V ±0.3V power supply"]);
    let pdf = pdf.heading("Ordering Information").table(
        "Part No.       | Organization | Max Freq. | Package
         QD560832E-TC75 | 32M x 8      | 133MHz    | 54pin TSOP
         QD561632E-TC60 | 16M x 16     | 166MHz    | 54pin TSOP",
    );
    let expected = [
        ("QD560832E", "capacity=268435456 word_width=8 vcc_min=3 vcc_max=3.6 clock_max=133e6"),
        ("QD560832E 75", "clock_max=133e6"),
        ("QD561632E", "capacity=268435456 word_width=16 clock_max=166e6"),
        ("QD561632E 60", "clock_max=166e6"),
    ];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn ratings_beside_operating_conditions_are_not_the_operating_range() {
    let pdf = sheet("QE24C32", "32 Kbit 2-Wire Serial EEPROM").column(50.0, 130.0, 240.0);
    let pdf = pdf
        .heading("Absolute Maximum Ratings")
        .line("Supply Voltage ................ -0.3V to 6.5V")
        .line("Ambient Temperature ........... -55°C to +125°C")
        .line("Storage Temperature ........... -65°C to +150°C");
    let pdf = pdf.column(320.0, 130.0, 240.0).heading("Operating Conditions");
    let pdf =
        pdf.line("Ambient Temperature ........... -40°C to +85°C").line("Positive Power Supply ......... 2.7V to 5.5V");
    assert_records(pdf.finish(), &[("QE24C32", "vcc_min=2.7 vcc_max=5.5 temp_min=-40 temp_max=85 interface=i2c")]);
}

#[test]
fn densities_listed_line_by_line_go_to_the_parts_in_order() {
    let pdf = Pdf::new().column(50.0, 120.0, 280.0).heading("Features").bullets(&[
        "Low-voltage operation: V_{CC} = 1.8V to 5.5V",
        "Schmitt trigger inputs with filters for noise suppression",
        "Write protect pin for hardware data protection",
        "Partial page writes are allowed, and the write cycle times itself",
        "Endurance: 1 Million Write Cycles",
        "Data Retention: 100 Years",
    ]);
    let pdf = pdf.column(400.0, 120.0, 170.0).title("Two-wire Serial EEPROM");
    let pdf = ["1K (128 x 8)", "2K (256 x 8)", "4K (512 x 8)"]
        .iter()
        .fold(pdf, |pdf, size| pdf.paragraph(Style::bold(12.0), size));
    let pdf = pdf.space(20.0).title("QE24C01").title("QE24C02").title("QE24C04");
    let expected = [
        ("QE24C01", "capacity=1024 endurance=1e6"),
        ("QE24C02", "capacity=2048"),
        ("QE24C04", "capacity=4096 word_width=8"),
    ];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn a_selection_table_gives_each_part_its_range() {
    let pdf = sheet("24QA08/24QL08", "8K I2C Serial EEPROM").heading("Device Selection Table").table(
        "Part Number | V_{CC} Range | Max. Clock Frequency | Temp. Ranges
         24QA08      | 1.7V-5.5V    | 400 kHz^{(1)}        | I
         24QL08      | 2.5V-5.5V    | 1 MHz                | I, E",
    );
    let expected = [("24QA08", "capacity=8192 vcc_min=1.7 clock_max=400e3"), ("24QL08", "vcc_min=2.5 clock_max=1e6")];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn a_data_rate_is_no_clock() {
    let pdf = sheet("QD3T1G83", "1Gb DDR3 SDRAM (128M x 8)").heading("Features").bullets(&[
        "VDD = VDDQ = 1.5V ± 0.075V",
        "Data rate up to 1600 MHz",
        "Speed bins: DDR3-1333, DDR3-1600",
    ]);
    assert_records(pdf.finish(), &[("QD3T1G83", "clock_max=800e6 vcc_min=1.425 vcc_max=1.575 access_time=")]);
}

#[test]
fn a_supply_may_be_only_a_tolerance_in_a_caption() {
    let pdf = sheet("QR24128", "16K x 8 High Speed CMOS Static RAM").heading("Operating Characteristics");
    let pdf = pdf.line("(V_{DD} = 5V ±5%, V_{SS} = 0V, T_{A} = 0 to 70° C)").table(
        "Parameter          | Sym.   | Min. | Max. | Unit
         Input Low Voltage  | V_{IL} | -0.5 | 0.8  | V
         Input High Voltage | V_{IH} | 2.2  | 5.5  | V",
    );
    assert_records(pdf.finish(), &[("QR24128", "vcc_min=4.75 vcc_max=5.25 temp_min=0 temp_max=70")]);
}

#[test]
fn a_nand_has_its_capacity_without_the_spare_area() {
    let pdf = sheet("QF9N1G08", "1 GBIT (128M × 8 BIT) CMOS NAND E^{2}PROM").heading("Features").bullets(&[
        "Memory cell array: (128M + 4M) x 8bit",
        "Page size: (2K + 64) bytes",
        "Power supply: V_{CC} = 2.7V to 3.6V",
        "Endurance: 100K Program/Erase Cycles",
    ]);
    let expected = "memory_type=flash capacity=1073741824 word_width=8 interface=parallel endurance=1e5";
    assert_records(pdf.finish(), &[("QF9N1G08", expected)]);
}

#[test]
fn features_may_nest_their_values_under_a_label() {
    let pdf =
        sheet("QF29L160", "16 Megabit (2 M x 8-Bit/1 M x 16-Bit) Flash Memory").heading("Distinctive Characteristics");
    let nested = [
        ("Single power supply operation", "— Full voltage range: 2.7 to 3.6 volt read and write operations"),
        ("High performance", "— Access times as fast as 70 ns"),
        ("Cycling endurance", "— 1,000,000 per sector"),
        ("Data retention", "— 20 years at 125°C"),
    ];
    let pdf = nested.iter().zip(0_u8..).fold(pdf, |pdf, ((label, value), index)| {
        let top = 125.0 + 30.0 * f32::from(index);
        pdf.column(50.0, top, 400.0).bullets(&[label]).column(66.0, top + 13.0, 400.0).line(value)
    });
    let expected = "capacity=16777216 vcc_min=2.7 vcc_max=3.6 access_time=70e-9 endurance=1e6 retention=20 temp_max=";
    assert_records(pdf.finish(), &[("QF29L160", expected)]);
}

#[test]
fn a_description_in_prose_gives_the_organisation_and_supply() {
    let pdf = sheet("QR55257", "MOS Digital Integrated Circuit").heading("Description").line(
        "The QR55257 is a 262,144-bit static random access memory organized as 32,768 words by 8 bits. Made in \
         a silicon gate process, it operates from a single 2.7 to 5.5 V power supply. It is well suited to \
         equipment that needs battery backup, and it is guaranteed over an operating temperature range of \
         −40° to 85°C. It comes in a plastic package of 28 pins.",
    );
    let expected = "memory_type=sram capacity=262144 word_width=8 vcc_min=2.7 vcc_max=5.5 temp_min=-40 temp_max=85";
    assert_records(pdf.finish(), &[("QR55257", expected)]);
}

#[test]
fn a_serial_clock_is_that_of_the_fastest_supply_range() {
    let pdf = sheet("QE93C56", "2-Kbit Microwire Serial EEPROM").heading("Recommended Operating Conditions").table(
        "Item                  | Symbol  | Min. | Max. | Unit
         Power source voltage  | V_{CC}  | 1.8  | 5.5  | V
         Operating temperature | T_{opr} | -40  | +85  | °C",
    );
    let pdf = pdf.heading("AC Characteristics").table(
        "Item         | Symbol | 1.8 V to 2.5 V | <    | 2.5 V to 5.5 V | <    | Unit
         ^            | ^      | Min.           | Max. | Min.           | Max. | ^
         SK frequency | f_{SK} | 0              | 0.5  | 0              | 2    | MHz",
    );
    let pdf = pdf.heading("Memory Cell Characteristics").table(
        "Item           | Min.   | Max. | Unit
         Write cycles   | 10^{6} | -    | Times
         Data hold time | 40     | -    | Years",
    );
    let expected = "interface=microwire vcc_min=1.8 vcc_max=5.5 clock_max=2e6 endurance=1e6 retention=40";
    assert_records(pdf.finish(), &[("QE93C56", expected)]);
}

#[test]
fn a_title_may_spell_its_density_in_many_ways() {
    for product in [
        "4M-BIT [512K x 8] CMOS FLASH MEMORY",
        "4 Megabit (512 K × 8-Bit) Flash Memory",
        "512K X 8 BIT FLASH MEMORY",
        "4Mb (512Kx8) Flash",
    ] {
        let pdf = sheet("QF29F040", product).heading("Features").bullets(&["5.0 V ± 10% for read, erase and program"]);
        let pdf =
            pdf.bullets(&["Fast access time: 55/70/90ns", "100,000 erase/program cycles", "20 years data retention"]);
        assert_records(pdf.finish(), &[("QF29F040", "capacity=4194304 word_width=8 vcc_min=4.5 access_time=55e-9")]);
    }
}

#[test]
fn a_feature_has_many_wordings() {
    let wordings = [
        ("Wide voltage range: 1.8V – 5.5V", "vcc_min=1.8 vcc_max=5.5"),
        ("2.7 V to 3.6 V for read and write", "vcc_min=2.7 vcc_max=3.6"),
        ("Single +5V ±10% power supply", "vcc_min=4.5 vcc_max=5.5"),
        ("Power supply: 3.3V (±0.3V)", "vcc_min=3 vcc_max=3.6"),
        ("V_{DD}/V_{DDQ} = 1.7~1.95V", "vcc_min=1.7 vcc_max=1.95"),
        ("Operating voltage: read 1.6 V to 5.5 V, write 1.8 V to 5.5 V", "vcc_min=1.6 vcc_max=5.5"),
        ("Industrial temperature range (–40°C to +85°C)", "temp_min=-40 temp_max=85"),
        ("Ta = −40°C ~ +105°C", "temp_min=-40 temp_max=105"),
        ("More than 4 million write cycles", "endurance=4e6"),
        ("Endurance: 10^{6} cycles/word (Ta = +25°C)", "endurance=1e6"),
        ("Read/write endurance: 10^{12} times/byte", "endurance=1e12"),
        ("Up to 1,000,000 rewrites", "endurance=1e6"),
        ("Data retention > 200 years", "retention=200"),
        ("Data kept for 40 years", "retention=40"),
        ("10-yr data retention", "retention=10"),
        ("Operating frequency: 20 MHz (Max)", "clock_max=20e6"),
        ("Up to 104 MHz", "clock_max=104e6"),
        ("1 MHz (5V), 400 kHz (1.8V) compatibility", "clock_max=1e6"),
        ("Supports 100 kHz, 400 kHz and 1 MHz", "clock_max=1e6"),
    ];
    for (feature, expected) in wordings {
        let pdf = sheet("QE25256", "256 Kbit (32K x 8) SPI EEPROM").heading("Features").bullets(&[feature]);
        assert_values(&extract(pdf.finish())[0], expected);
    }
}

#[test]
fn features_may_have_no_heading() {
    let pdf = sheet("QE28C64", "8K x 8 Bit Parallel EEPROM").space(60.0).bullets(&[
        "Fast read access time: 120 ns",
        "Single 5 V ± 10% supply",
        "Low power dissipation in standby and while active",
        "Data polling and toggle bit for the end of a write",
        "Endurance: 100,000 cycles",
        "Data retention: 10 years",
    ]);
    assert_records(pdf.finish(), &[("QE28C64", "access_time=120e-9 vcc_min=4.5 endurance=1e5 retention=10")]);
}

#[test]
fn a_product_family_table_gives_ranges_and_speeds() {
    let pdf = sheet("QR62V1008", "Very Low Power CMOS SRAM 128K x 8 bit").heading("Product Family").table(
        "Product<br>Family | Operating<br>Temperature | Vcc<br>Range | Speed<br>(ns) | Package
         QR62V1008         | 0°C to +70°C             | 2.4V ~ 5.5V  | 55/70         | SOP-32",
    );
    assert_records(pdf.finish(), &[("QR62V1008", "vcc_min=2.4 vcc_max=5.5 temp_max=70 access_time=55e-9")]);
}
