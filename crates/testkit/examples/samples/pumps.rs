//! The tutorial's pumps, from three makers who agree on neither words, units nor layout.

use advisor_testkit::pdf::{Pdf, Ruling};

use crate::sheet::Sheet;

pub fn in_a_table() -> Pdf {
    let subject = "End-Suction Centrifugal Pump";
    Sheet { maker: "Brackmoor Pumps", name: "BCP32-160", subject, revision: "Issue 4, May 2023" }
        .start()
        .heading("Description")
        .line("A close-coupled pump for clean water, with a casing of cast iron and a bronze impeller.")
        .heading("Technical Data")
        .table(
            "Parameter                  | Value      | Unit
             Maximum flow rate          | 24         | m^{3}/h
             Maximum head               | 36         | m
             Head at rated flow         | 30         | m
             Maximum operating pressure | 10         | bar
             Motor power                | 2.2        | kW
             Speed                      | 2900       | r/min
             Liquid temperature         | -10 to +90 | °C
             Weight                     | 31         | kg",
        )
}

pub fn in_a_list() -> Pdf {
    let subject = "Submersible Drainage Pump";
    Sheet { maker: "Tarnwick Water", name: "TW750S", subject, revision: "Rev. B, 2 October 2021" }
        .start()
        .heading("Features")
        .bullets(&["Stainless steel casing", "Float switch", "Thermal cut-out"])
        .heading("Specifications")
        .bullets(&[
            "Max. capacity: 250 l/min",
            "Max. head: 11 m",
            "Max. immersion depth: 5 m",
            "Rated power: 750 W",
            "Speed: 2850 rpm",
            "Liquid temperature: 0 to 40 °C",
            "Weight: 7.4 kg",
        ])
}

pub fn series() -> Pdf {
    let subject = "Multistage Centrifugal Pumps";
    Sheet { maker: "Quillhaven Fluid Systems", name: "QM Series", subject, revision: "Revision 2, January 2024" }
        .start()
        .heading("Description")
        .line("Horizontal pumps for pressure boosting. The casing is of stainless steel.")
        .heading("Operating Conditions")
        .bullets(&["Liquid temperature: 5 to 110 °C", "Maximum operating pressure: 16 bar", "Speed: 2900 rpm"])
        .heading("Technical Data")
        .table_with(
            Ruling::Horizontal,
            "Model   | Motor power<br>[kW] | Max. flow rate<br>[m^{3}/h] | Max. head<br>[m] | Weight<br>[kg]
             QM 3-4  | 0.55                | 4.5                         | 38               | 11
             QM 3-6  | 0.75                | 4.5                         | 56               | 13
             QM 5-5  | 1.1                 | 8                           | 47               | 15
             QM 10-4 | 2.2                 | 14                          | 52               | 24",
        )
}
