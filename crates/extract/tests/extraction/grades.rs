//! Speed and temperature grades of memories.

use advisor_testkit::{Pdf, pdf::Ruling};

use super::{assert_records, sheet};

fn sram(names: &str) -> Pdf {
    sheet(names, "32K x 8 CMOS Static RAM")
}

#[test]
fn grade_codes_need_not_be_nanoseconds() {
    for ruling in [Ruling::Grid, Ruling::Horizontal, Ruling::None] {
        let pdf = sram("QR58256").heading("AC Characteristics").table_with(
            ruling,
            "Parameter           | Symbol | QR58256-8 | <   | QR58256-10 | <   | Unit
             ^                   | ^      | Min       | Max | Min        | Max | ^
             Read cycle time     | t_{RC} | 85        | —   | 100        | —   | ns
             Address access time | t_{AA} | —         | 85  | —          | 100 | ns",
        );
        let expected = [
            ("QR58256", "access_time=85e-9 capacity=262144"),
            ("QR58256 -8", "access_time=85e-9"),
            ("QR58256 -10", "access_time=100e-9 cycle_time=100e-9"),
        ];
        assert_records(pdf.finish(), &expected);
    }
}

#[test]
fn a_grade_that_one_part_lacks_is_not_given_to_it() {
    let pdf = sram("QR7256SA, QR7256LA").heading("AC Electrical Characteristics").table(
        "Symbol | Parameter           | 7256SA15 | <    | 7256SA20<br>7256LA20 | <    | Unit
         ^      | ^                   | Min.     | Max. | Min.                 | Max. | ^
         t_{AA} | Address Access Time | —        | 15   | —                    | 20   | ns",
    );
    let expected = [
        ("QR7256SA", "access_time=15e-9"),
        ("QR7256SA 15", "access_time=15e-9"),
        ("QR7256SA 20", "access_time=20e-9"),
        ("QR7256LA", "access_time=20e-9"),
        ("QR7256LA 20", "access_time=20e-9"),
    ];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn an_operating_range_may_have_a_row_per_grade() {
    let pdf = sram("QR1399").heading("Operating Range").table(
        "Range      | Ambient Temperature | V_{CC}
         Commercial | 0 °C to +70 °C      | 5 V ± 10%
         Industrial | –40 °C to +85 °C    | 5 V ± 5%",
    );
    let expected = [
        ("QR1399", "temp_min=-40 temp_max=85 vcc_min=4.5 vcc_max=5.5"),
        ("QR1399 commercial", "temp_min=0 temp_max=70 vcc_min=4.5"),
        ("QR1399 industrial", "temp_min=-40 temp_max=85 vcc_min=4.75"),
    ];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn a_grade_keeps_its_own_supply() {
    let pdf = sheet("QE27256", "256K (32K x 8) OTP EPROM").heading("DC and AC Operating Conditions").table(
        "                            | QE27256-45    | QE27256-70
         Operating Temperature (Case) | -40°C to 85°C | -40°C to 85°C
         V_{CC} Power Supply          | 5V ± 5%       | 5V ± 10%",
    );
    let pdf = pdf.heading("AC Characteristics").table(
        "Symbol  | Parameter               | -45 | <   | -70 | <   | Units
         ^       | ^                       | Min | Max | Min | Max | ^
         t_{ACC} | Address to Output Delay |     | 45  |     | 70  | ns",
    );
    let expected = [
        ("QE27256", "vcc_min=4.5 temp_min=-40 access_time=45e-9"),
        ("QE27256 -45", "vcc_min=4.75 access_time=45e-9"),
        ("QE27256 -70", "vcc_min=4.5 access_time=70e-9"),
    ];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn speed_bins_may_be_groups_of_columns() {
    let pdf = sheet("QD6416", "1M x 16 bit x 4 Banks Synchronous DRAM").heading("AC Characteristics").table(
        "Parameter        | <      | Symbol | -5  | <    | -6  | <    | Unit
         ^                | ^      | ^      | Min | Max  | Min | Max  | ^
         Clock cycle time | CL = 2 | t_{CK} | 10  | 1000 | 10  | 1000 | ns
         ^                | CL = 3 | ^      | 5   | 1000 | 8   | 1000 | ^",
    );
    let expected = [
        ("QD6416", "capacity=67108864 clock_max=200e6"),
        ("QD6416 -5", "clock_max=200e6"),
        ("QD6416 -6", "clock_max=125e6"),
    ];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn a_selection_table_may_have_a_row_per_grade() {
    let pdf = sheet("QD44256", "262,144-word x 4-bit Dynamic RAM").heading("Performance Range").table(
        "Speed | t_{RAC} | t_{CAC} | t_{RC}
         -6    | 60ns    | 15ns    | 110ns
         -7    | 70ns    | 20ns    | 130ns",
    );
    let expected =
        [("QD44256", "access_time=60e-9"), ("QD44256 -6", "access_time=60e-9"), ("QD44256 -7", "access_time=70e-9")];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn a_selection_guide_may_have_a_column_per_grade_and_no_other_heading() {
    let pdf = sram("QR7C199").heading("Selection Guide").table(
        "                              | 7C199-12 | 7C199-15
         Maximum Access Time (ns)       | 12       | 15
         Maximum Operating Current (mA) | 160      | 155",
    );
    let expected =
        [("QR7C199", "access_time=12e-9"), ("QR7C199 -12", "access_time=12e-9"), ("QR7C199 -15", "access_time=15e-9")];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn an_ordering_table_may_give_the_grades() {
    let pdf = sram("QR51256").heading("Ordering Information").table(
        "Type No.         | Access time | Package
         QR51256LP-7      | 70 ns       | 600-mil 28-pin plastic DIP
         QR51256LP-10     | 100 ns      | ^
         QR51256LFP-7SLT  | 70 ns       | 450-mil 28-pin plastic SOP
         QR51256LFP-10SLT | 100 ns      | ^",
    );
    let expected =
        [("QR51256", "access_time=70e-9"), ("QR51256 -7", "access_time=70e-9"), ("QR51256 -10", "access_time=100e-9")];
    assert_records(pdf.finish(), &expected);
}

#[test]
fn an_operating_range_may_have_a_column_per_grade() {
    let pdf = sram("QR3256").heading("Operating Range").table(
        "Parameter           | Symbol | Commercial | <   | Industrial | <   | Unit
         ^                   | ^      | Min        | Max | Min        | Max | ^
         Supply voltage      | V_{CC} | 2.7        | 3.6 | 3.0        | 3.6 | V
         Ambient temperature | T_{A}  | 0          | 70  | -40        | 85  | °C",
    );
    let expected = [
        ("QR3256", "vcc_min=2.7 temp_min=-40"),
        ("QR3256 commercial", "vcc_min=2.7 temp_min=0"),
        ("QR3256 industrial", "vcc_min=3 temp_max=85"),
    ];
    assert_records(pdf.finish(), &expected);
}
