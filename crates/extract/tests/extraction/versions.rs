//! Fixed voltages, and whatever else a model says makes grades.

use advisor_testkit::Pdf;

use super::{assert_records, assert_values, name, ordering::orderables, sheet};
use crate::support::{extract_with, models_with};

fn regulator(names: &str) -> Pdf {
    sheet(names, "1 A Fixed and Adjustable Low-Dropout Regulator").heading("Absolute Maximum Ratings").table(
        "Parameter                      | Symbol | Value      | Unit
         Input voltage                  | V_{IN} | 20         | V
         Operating junction temperature | T_{J}  | -40 to 125 | °C",
    )
}

#[test]
fn a_voltage_that_the_rows_name_is_a_part_with_its_own_codes() {
    let sheet = regulator("XL1117")
        .heading("Electrical Characteristics")
        .table(
            "Parameter         | Symbol  | Conditions | Min  | Typ  | Max  | Unit
             Reference voltage | V_{REF} | XL1117-ADJ | 1.23 | 1.25 | 1.27 | V
             Output voltage    | V_{OUT} | XL1117-1.8 | 1.78 | 1.8  | 1.82 | V
             ^                 | ^       | XL1117-3.3 | 3.27 | 3.3  | 3.33 | V
             Dropout voltage   | V_{DO}  | XL1117-1.8 |      | 1.3  | 1.4  | V
             ^                 | ^       | XL1117-3.3 |      | 1.1  | 1.2  | V",
        )
        .heading("Ordering Information")
        .table(
            "Part number | Package
             XL1117T-ADJ | TO-220
             XL1117T-1.8 | TO-220
             XL1117T-3.3 | TO-220",
        );
    let expected = [
        ("XL1117", "vout_typ= dropout_typ= output= vin_max=20 temp_min=-40 temp_max=125"),
        ("XL1117-1.8", "vout_typ=1.8 dropout_typ=1.3 output=fixed vref_typ="),
        ("XL1117-3.3", "vout_typ=3.3 dropout_typ=1.1 output=fixed vin_max=20"),
        ("XL1117-ADJ", "vout_typ= dropout_typ= output=adjustable vref_typ=1.25"),
    ];
    let records = assert_records(sheet.finish(), &expected);
    assert_eq!(orderables(&records[2]), ["XL1117T-3.3 TO-220 - -"]);
}

#[test]
fn a_voltage_with_no_name_is_a_grade_and_the_table_says_what_the_digits_mean() {
    let sheet = regulator("XL1117")
        .heading("Electrical Characteristics")
        .table(
            "Parameter         | Symbol  | Conditions            | Typ  | Max  | Unit
             Reference voltage | V_{REF} |                       | 1.25 | 1.27 | V
             Quiescent current | I_{Q}   | 1.5 V (V_{IN} = 10 V) | 3    | 10   | mA
             ^                 | ^       | 12 V (V_{IN} = 20 V)  | 6    | 10   | mA
             Dropout voltage   | V_{DO}  | V_{OUT} < 2.5 V       | 1.4  | 1.5  | V
             ^                 | ^       | V_{OUT} >= 2.5 V      | 1.1  | 1.2  | V",
        )
        .heading("Ordering Information")
        .table(
            "Device      | Output voltage | Package | Shipping
             XL1117STAG  | Adjustable     | SOT-223 | Reel
             XL1117ST15G | 1.5            | ^       | ^
             XL1117ST12G | 12             | ^       | ^",
        );
    let expected = [
        ("XL1117", "vout_typ= iq_typ= dropout_typ= vref_typ=1.25"),
        ("XL1117 1.5", "vout_typ=1.5 iq_typ=0.003 dropout_typ=1.4 output=fixed vref_typ= vin_max=20"),
        ("XL1117 12", "vout_typ=12 iq_typ=0.006 dropout_typ=1.1"),
    ];
    let records = assert_records(sheet.finish(), &expected);
    assert_eq!(orderables(&records[0])[..2], ["XL1117STAG SOT-223 reel -", "XL1117ST15G SOT-223 reel 1.5"]);
    assert_eq!(orderables(&records[2]), ["XL1117ST12G SOT-223 reel 12"]);
}

#[test]
fn a_name_may_only_start_its_codes_or_fill_in_a_series() {
    let after_the_name = "
        Part number   | Voltage    | Package
        XL5219-2.5YM5 | 2.5 V      | SOT-23-5
        XL5219-3.3YM5 | 3.3 V      | SOT-23-5
        XL5219YM5     | Adjustable | SOT-23-5";
    let expected = [("XL5219", "vout_typ="), ("XL5219-2.5", "vout_typ=2.5"), ("XL5219-3.3", "vout_typ=3.3")];
    assert_records(regulator("XL5219").heading("Ordering Information").table(after_the_name).finish(), &expected);

    let within_the_name = "
        Part number | Output voltage | Package
        XL00KA55F   | Variable       | SOP8
        XL10KA55F   | 1.0 V          | SOP8
        XL33KA55F   | 3.3 V          | SOP8";
    let expected = [
        ("XL00KA55", "vout_typ= output=adjustable"),
        ("XL10KA55", "vout_typ=1 output=fixed"),
        ("XL33KA55", "vout_typ=3.3"),
    ];
    let series = regulator("XLxxKA55 Series, XL00KA55").heading("Ordering Information").table(within_the_name);
    assert_records(series.finish(), &expected);
}

fn table_of(sheet: Pdf, heading: &str, volts: u8, milliamperes: u8) -> Pdf {
    sheet.heading(heading).table(&format!(
        "Parameter         | Symbol | Typ            | Max | Unit
         Output voltage    | V_{{O}} | {volts}        |     | V
         Quiescent current | I_{{Q}} | {milliamperes} | 8   | mA"
    ))
}

#[test]
fn a_series_is_no_part_and_each_table_holds_for_its_own_voltage() {
    let sheet = table_of(regulator("XL78M00 Series"), "XL78M05C Electrical Characteristics", 5, 3);
    let sheet = table_of(sheet, "XL78M12C Electrical Characteristics", 12, 4);
    let expected = [("XL78M05C", "vout_typ=5 iq_typ=0.003 iout_max=1"), ("XL78M12C", "vout_typ=12 iq_typ=0.004")];
    assert_records(sheet.finish(), &expected);

    let unnamed = table_of(regulator("XL2940"), "Electrical Characteristics", 5, 3);
    let unnamed = table_of(unnamed, "Electrical Characteristics", 12, 4);
    let expected = [("XL2940", "vout_typ= iq_typ="), ("XL2940 5.0", "iq_typ=0.003"), ("XL2940 12", "iq_typ=0.004")];
    assert_records(unnamed.finish(), &expected);
}

#[test]
fn digits_count_only_where_a_legend_or_a_row_bears_them_out() {
    let codes = "
        Part number | Package
        XL2112K-18G | SOT-23-5
        XL2112K-33G | SOT-23-5";
    let sheet = || regulator("XL2112").heading("Ordering Information").table(codes);
    let records = assert_records(sheet().finish(), &[("XL2112", "vout_typ=")]);
    assert_eq!(orderables(&records[0])[0], "XL2112K-18G SOT-23-5 - -");

    let explained = sheet().space(20.0).line("Output voltage: 18 = 1.8 V, 33 = 3.3 V");
    let expected = [("XL2112", "vout_typ="), ("XL2112 1.8", "vout_typ=1.8"), ("XL2112 3.3", "vout_typ=3.3")];
    assert_eq!(orderables(&assert_records(explained.finish(), &expected)[2]), ["XL2112K-33G SOT-23-5 - 3.3"]);
}

const SPROCKET: &str = "
family: sprocket
terms: [sprocket]
characteristics:
  frequency: {unit: Hz, labels: [frequency], symbols: [fO], makes_grades: true}
  current: {unit: A, labels: [supply current], symbols: [IDD], take: max}";

#[test]
fn any_characteristic_can_make_grades() {
    let models = models_with(&[("sprocket/concept.yaml", SPROCKET), ("sprocket/document.yaml", "include: [sections]")]);
    let sprocket = sheet("XO5032", "Sprocket")
        .heading("Electrical Characteristics")
        .table(
            "Parameter      | Symbol | Conditions     | Max | Unit
             Supply current | I_{DD} | f_{O} < 20 kHz | 2   | mA
             ^              | ^      | f_{O} > 20 kHz | 5   | mA",
        )
        .heading("Ordering Information")
        .table(
            "Order code | Frequency | Packing
             XO5032A    | 10 kHz    | Reel
             XO5032B    | 50 kHz    | Reel",
        );
    let records = extract_with(&models, sprocket.finish());
    assert_eq!(records[0]["family"], "sprocket");
    assert_eq!(records.iter().map(name).collect::<Vec<_>>(), ["XO5032", "XO5032 10000", "XO5032 50000"]);
    assert_values(&records[2], "frequency=50e3 current=5e-3");
    assert_eq!(orderables(&records[1]), ["XO5032A - reel 10000"]);
}
