//! Decompresses a zlib stream, and tells damage from the harmless ways in which programs end one.

use std::cell::RefCell;

use flate2::{Decompress, FlushDecompress, Status};

/// A zlib stream has a header before its compressed data, and the sum of the plain data after it.
const HEADER: [u8; 2] = [0x78, 0x9C];
const SUM_BYTES: usize = 4;
/// What ends compressed data that was flushed.
const FLUSH_MARK: [u8; 4] = [0, 0, 0xFF, 0xFF];
/// Room is made for so many times the compressed bytes at once.
const USUAL_RATIO: usize = 4;

thread_local! {
    /// Making one costs more than most streams do.
    static INFLATER: RefCell<Decompress> = RefCell::new(Decompress::new(true));
}

pub(super) enum Inflated {
    /// Whole, and with the right sum or none.
    Intact,
    WrongSum,
    Broken,
}

/// Appends the plain data to `plain`.
pub(super) fn inflate(zlib: &[u8], plain: &mut Vec<u8>) -> Inflated {
    // An empty stream is often marked as compressed all the same.
    if zlib.trim_ascii().len() <= HEADER.len() {
        return Inflated::Intact;
    }
    // A flaw in the stream's own header changes nothing.
    let packed = &zlib[HEADER.len()..];
    let has_right_sum = INFLATER.with_borrow_mut(|inflater| {
        inflater.reset(true);
        _ = inflater.decompress(&HEADER, &mut [0], FlushDecompress::None);
        run_to_end(inflater, packed, plain).is_some()
    });
    if has_right_sum {
        return Inflated::Intact;
    }
    match run_to_end(&mut Decompress::new(false), packed, &mut Vec::new()) {
        Some(rest) if rest.len() < SUM_BYTES => Inflated::Intact,
        Some(_) => Inflated::WrongSum,
        // Some programs flush their data and never end it.
        None if packed.trim_ascii_end().ends_with(&FLUSH_MARK) => Inflated::Intact,
        None => Inflated::Broken,
    }
}

/// The input that is left after the end of the data; `None` if it comes to no end.
fn run_to_end<'i>(inflater: &mut Decompress, mut input: &'i [u8], plain: &mut Vec<u8>) -> Option<&'i [u8]> {
    loop {
        plain.reserve(USUAL_RATIO * input.len() + 1);
        let (read, written) = (inflater.total_in(), plain.len());
        let status = inflater.decompress_vec(input, plain, FlushDecompress::None).ok()?;
        input = &input[(inflater.total_in() - read) as usize..];
        if status == Status::StreamEnd {
            return Some(input);
        } else if plain.len() == written {
            return None;
        }
    }
}
