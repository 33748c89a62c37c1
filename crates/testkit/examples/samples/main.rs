//! Writes the PDFs of `samples/`: `cargo run --example samples`. Every maker, part and number is invented.

mod fenwold;
mod larkmere;
mod ottervale;
mod pumps;
mod sheet;

use std::{fs, io};

fn main() -> io::Result<()> {
    let samples = advisor_testkit::checkout().join("samples");
    for (name, pdf) in [
        ("fenwold/fwp060n06.pdf", fenwold::single_mosfet()),
        ("fenwold/fwd085n08.pdf", fenwold::two_mosfets()),
        ("fenwold/an-101.pdf", fenwold::application_note()),
        ("larkmere/lkm62c256.pdf", larkmere::sram()),
        ("larkmere/lkm29f040.pdf", larkmere::flash()),
        ("larkmere/lkm25c128.pdf", larkmere::eeprom()),
        ("ottervale/otv4410.pdf", ottervale::transistor()),
        ("ottervale/otv2272.pdf", ottervale::amplifier()),
        ("pumps/bcp32-160.pdf", pumps::in_a_table()),
        ("pumps/qm-series.pdf", pumps::series()),
        ("pumps/tw750s.pdf", pumps::in_a_list()),
    ] {
        fs::write(samples.join(name), pdf.finish())?;
    }
    Ok(())
}
