//! Diodes and regulators.

use advisor_testkit::pdf::Ruling;

use super::{assert_records, sheet};

#[test]
fn rectifiers_have_a_column_each_and_name_their_limits_in_the_label() {
    let rectifiers = sheet("XR4001 thru XR4003", "General Purpose Plastic Rectifier")
        .heading("Maximum Ratings and Electrical Characteristics")
        .table(
            "Parameter                                          | Symbol    | XR4001 | XR4002 | XR4003 | Unit
             Maximum repetitive peak reverse voltage            | V_{RRM}   | 50     | 100    | 200    | V
             Maximum RMS voltage                                | V_{RMS}   | 35     | 70     | 140    | V
             Maximum average forward rectified current          | I_{F(AV)} | 1      | <      | <      | A
             Peak forward surge current, 8.3 ms half sine-wave  | I_{FSM}   | 30     | <      | <      | A
             Maximum forward voltage at 1 A                     | V_{F}     | 1.1    | <      | <      | V
             Maximum DC reverse current, T_{A} = 25 °C          | I_{R}     | 5      | <      | <      | µA
             Maximum DC reverse current, T_{A} = 125 °C         | I_{R}     | 50     | <      | <      | µA
             Typical junction capacitance                       | C_{J}     | 15     | <      | <      | pF",
        );
    let common = "if_max=1 ifsm_max=30 vf_max=1.1 ir_max=5e-6 cd_typ=15e-12 cd_max=";
    let [low, middle, high] = [50, 100, 200].map(|volts| format!("vr_max={volts} {common}"));
    let records = assert_records(rectifiers.finish(), &[("XR4001", &low), ("XR4002", &middle), ("XR4003", &high)]);
    assert_eq!(records[0]["type"], "rectifier");
}

#[test]
fn a_row_with_no_name_goes_on_with_the_part_above_it() {
    let diodes = sheet("9Q4148; 9Q4448", "High-speed diodes")
        .heading("Limiting values")
        .table(
            "Symbol  | Parameter                       | Max | Unit
             V_{RRM} | repetitive peak reverse voltage | 100 | V
             I_{F}   | continuous forward current      | 200 | mA",
        )
        .heading("Electrical characteristics")
        .table_with(
            Ruling::None,
            "Parameter       | Symbol | Conditions      | Min | Max  | Unit
             forward voltage | V_{F}  |                 |     |      |
             9Q4148          |        | I_{F} = 10 mA   | -   | 0.9  | V
             9Q4448          |        | I_{F} = 5 mA    | 0.6 | 0.7  | V
                             |        | I_{F} = 100 mA  | -   | 1.1  | V",
        );
    assert_records(diodes.finish(), &[("9Q4148", "vr_max=100 if_max=0.2 vf_max=0.9"), ("9Q4448", "vf_max=1.1")]);
}

#[test]
fn a_fixed_regulator_is_told_from_its_ratings() {
    let regulator = sheet("XL1833", "500 mA Low-Dropout Positive Regulator")
        .heading("Features")
        .bullets(&["Fixed output of 3.3 V", "Dropout of 250 mV at 500 mA load current"])
        .heading("Absolute Maximum Ratings")
        .table(
            "Parameter            | Symbol  | Value | Unit
             Input voltage        | V_{IN}  | 18    | V
             Enable input voltage | V_{EN}  | 20    | V
             Output voltage       | V_{OUT} | 6     | V",
        )
        .heading("Electrical Characteristics")
        .table(
            "Parameter         | Symbol  | Conditions       | Min  | Typ | Max  | Unit
             Input voltage     | V_{IN}  |                  | 3.6  |     | 16   | V
             Output voltage    | V_{OUT} | I_{OUT} = 10 mA  | 3.23 | 3.3 | 3.37 | V
             Dropout voltage   | V_{DO}  | I_{OUT} = 100 mA |      | 60  | 100  | mV
             ^                 | ^       | I_{OUT} = 500 mA |      | 250 | 400  | mV
             Quiescent current | I_{Q}   | I_{OUT} = 0 mA   |      | 45  | 80   | µA",
        );
    let expected = "polarity=positive output=fixed vin_max=18 vout_typ=3.3 iout_max=0.5 dropout_typ=0.25 iq_typ=45e-6";
    assert_eq!(assert_records(regulator.finish(), &[("XL1833", expected)])[0]["type"], "ldo");
}

#[test]
fn an_adjustable_regulator_gives_its_range_in_words() {
    let regulator = sheet("XL317", "Adjustable Voltage Regulator")
        .heading("Features")
        .bullets(&["Output adjustable between 1.25 V and 30 V", "Output current of up to 2 A"])
        .heading("Absolute Maximum Ratings")
        .table(
            "Parameter                         | Symbol | Value | Unit
             Input-output voltage differential | V_{D}  | 35    | V",
        );
    let expected = "output=adjustable vout_min=1.25 vout_max=30 iout_max=2 vio_max=35 vin_max=";
    assert_records(regulator.finish(), &[("XL317", expected)]);
}
