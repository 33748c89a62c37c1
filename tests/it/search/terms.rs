//! What is understood of terms, with the built-in models.

use component_advisor::search::{Filter, Query};

fn terms(subject: &str, line: &str) -> Vec<String> {
    let query = Query::parse(advisor_testkit::models(), subject, [line]).unwrap_or_else(|error| panic!("{error}"));
    query.filters.iter().map(Filter::term).collect()
}

#[test]
fn a_term_is_understood_as_meant_and_reads_back_the_same() {
    for (subject, typed, understood) in [
        ("mosfet", "package!=TO220 vds>=600", "package!=TO-220; vds_max>=600 V"),
        (
            "mosfet",
            "package=dpak,SOT23 maker=ti lifecycle!=NRND",
            "package=TO-252|SOT-23; maker=Texas Instruments; lifecycle!=not recommended for new designs",
        ),
        ("mosfet", "XY100 vds_max = 60-100V, lead time <= 14", "part=XY100; vds_max=60 V..100 V; lead_time<=2 weeks"),
        ("mosfet", "vds_max<=-60V", "vds_max>=60 V; channel=P"),
        ("mosfet", "channel=N|P vds_max=-60..0V", "vds_max=0 V..60 V; channel=P"),
        ("mosfet", "vds_max>=-60V vds_max<=0", "vds_max<=60 V; channel=P"),
        ("mosfet", "id_max!=2A..", "id_max<2 A"),
        ("mosfet", "vgs_th_max=3v3|5v1 id_max=1 A ~ 2 A", "vgs_th_max=3.3 V|5.1 V; id_max=1 A..2 A"),
        ("mosfet", "rds_on_max=4.7mR..R045 RthJC<1C/W", "rds_on_max=4.7 mΩ..45 mΩ; rth_jc_max<1 °C/W"),
        (
            "mosfet",
            "qg_typ>30nc qg_typ<40 qrr_typ<1e-7 ciss_typ<0.000000001",
            "qg_typ>30 nC; qg_typ<40 nC; qrr_typ<100 nC; ciss_typ<1 nF",
        ),
        (
            "mosfet",
            "rds_on_max<0.01 lead_time>2w lead_time<1 month",
            "rds_on_max<10 mΩ; lead_time>2 weeks; lead_time<30 days",
        ),
        ("mosfet", "lead_time<=1209600", "lead_time<=2 weeks"),
        (
            "memory",
            "temp_min=–40 access_time<120nS temp_max=85–125C",
            "temp_min=-40 °C; access_time<120 ns; temp_max=85 °C..125 °C",
        ),
        ("opamp", "slew rate>10", "slew_rate_typ>10 V/µs"),
    ] {
        let read = terms(subject, typed);
        assert_eq!(read.join("; "), understood, "{typed}");
        assert_eq!(terms(subject, &read.join(" ")), read, "{typed}");
    }
}

#[test]
fn no_term_hides_in_the_value_of_another() {
    for (line, cause) in [
        ("package!=TO-220 volts>=600V", "has no `volts`"),
        ("package!=TO-220 600V", "not one of its values"),
        ("vendor!=acme 600V", "not one of its values"),
        ("channel=N RDS(on)<10m", "may be `rds_on_max`"),
    ] {
        let message = Query::parse(advisor_testkit::models(), "mosfet", [line]).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_negative_rating_with_the_other_polarity_is_refused_in_either_order() {
    for terms in ["channel=N vds_max<=-60V", "vds_max<=-60V channel=N"] {
        let error = Query::parse(advisor_testkit::models(), "mosfet", [terms]).unwrap_err().to_string();
        assert!(error.contains("means `channel=P`, which `channel=N` rules out"), "{error}");
    }
}
