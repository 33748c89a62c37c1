//! The sample site gives the values that its sheets print, and no part that it lacks.

use std::fs;

use advisor_core::Format;
use walkdir::WalkDir;

use super::{assert_values, name};
use crate::support::extract;

/// A part, with its grade if any, and its values.
const EXPECTED: [(&str, &str); 18] = [
    ("FWD085N08", "channel=N vds_max=80 id_max=62 pd_max=83 rds_on_max=8.5e-3 qg_typ=31e-9 package=TO-252"),
    ("FWD120N10", "channel=N vds_max=100 id_max=52 pd_max=83 rds_on_max=12e-3 qg_typ=28e-9 package=TO-252"),
    (
        "FWP060N06",
        "channel=N vds_max=60 vgs_max=20 id_max=90 pd_max=125 rds_on_max=6e-3 rds_on_4v5_max=8.5e-3 vgs_th_max=2.5
         qg_typ=44e-9 ciss_typ=2850e-12 figure_of_merit=264e-12 package=TO-220",
    ),
    ("FWS450P03", "channel=P vds_max=30 id_max=4.2 pd_max=1.3 rds_on_max=45e-3 rds_on_4v5_max=70e-3 vgs_th_max=2.4"),
    (
        "LKM25C128",
        "memory_type=eeprom interface=spi capacity=131072 vcc_min=1.8 vcc_max=5.5 clock_max=20e6 temp_max=125
         endurance=1e6",
    ),
    ("LKM29F040", "memory_type=flash capacity=4194304 access_time=70e-9 operating_current_max=40e-3 endurance=1e5"),
    ("LKM29F040 -70", "access_time=70e-9"),
    ("LKM29F040 -90", "access_time=90e-9"),
    ("LKM29F040 -120", "access_time=120e-9"),
    ("LKM29F040 -150", "access_time=150e-9"),
    (
        "LKM62C256",
        "memory_type=sram interface=parallel capacity=262144 word_width=8 vcc_min=4.5 vcc_max=5.5 access_time=55e-9
         temp_min=-40 temp_max=85 standby_current_max=20e-6",
    ),
    ("LKM62C256 -55", "access_time=55e-9"),
    ("LKM62C256 -70", "access_time=70e-9"),
    (
        "OTV2272",
        "channels=2 gbw_typ=10e6 slew_rate_typ=6.5e6 supply_min=4.5 supply_max=36 offset_voltage_max=1.5e-3
         bias_current_typ=10e-12",
    ),
    ("OTV28F160", "memory_type=flash capacity=16777216 word_width=16 vcc_min=2.7 access_time=110e-9 endurance=1e5"),
    ("OTV28F160 -110", "access_time=110e-9"),
    ("OTV28F160 -150", "access_time=150e-9"),
    ("OTV4410", "polarity=NPN vceo_max=45 vcbo_max=60 ic_max=0.5 pd_max=0.35 hfe_min=160 ft_min=100e6"),
];

#[test]
fn the_samples_give_their_printed_values() {
    let files = WalkDir::new(advisor_testkit::checkout().join("samples")).sort_by_file_name();
    let documents = files.into_iter().flatten().filter_map(|file| fs::read(file.path()).ok());
    let mut records: Vec<_> = documents.filter(|bytes| Format::sniff(bytes).is_some()).flat_map(extract).collect();
    // The pumps are for the tutorial, which writes their model.
    let pumps: Vec<_> = records.extract_if(.., |record| record["family"] == "component").map(|it| name(&it)).collect();
    assert_eq!(pumps, ["BCP32-160", "QM 3-4", "QM 3-6", "QM 5-5", "QM 10-4", "TW750S"]);
    assert_eq!(records.iter().map(name).collect::<Vec<_>>(), EXPECTED.map(|(name, _)| name));
    for (record, (_, values)) in records.iter().zip(EXPECTED) {
        assert_values(record, values);
    }
    let eeprom = records.iter().find(|record| name(record) == "LKM25C128").unwrap();
    assert_eq!(eeprom["order_codes"], serde_json::json!(["LKM25C128-SE", "LKM25C128-TE"]));
}
