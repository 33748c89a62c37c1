//! Runs the `tesseract` program on lines of text.

use std::{
    io::{self, Write},
    process::{Command, Stdio},
    thread,
};

use crate::document::{bitmap::Bitmap, error::OcrError};

impl From<io::Error> for OcrError {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::NotFound { Self::Missing } else { Self::Failed(error.to_string()) }
    }
}

/// A word as tesseract reads it.
pub(super) struct TsvWord {
    pub text: String,
    pub left: i32,
    /// From 0 to 100.
    pub confidence: f32,
}

/// Called first, to avoid drawing pages that cannot be read.
pub(super) fn check_installed() -> Result<(), OcrError> {
    Command::new("tesseract").arg("--version").output()?;
    Ok(())
}

/// The words of each line. Tesseract writes after every line, so it ends as soon as this process does.
pub(super) fn read<'a>(lines: impl Iterator<Item = &'a Bitmap>) -> Result<Vec<Vec<TsvWord>>, OcrError> {
    let lines: Vec<_> = lines.collect();
    if lines.is_empty() {
        return Ok(Vec::new());
    }
    let mut child = Command::new("tesseract")
        .args(["stdin", "stdout", "-l", "eng", "--dpi", "300", "--psm", "7"])
        .args(["-c", "tessedit_create_tsv=1", "-c", "tessedit_do_invert=0"])
        .env("OMP_THREAD_LIMIT", "1")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    let (mut input, file) = (child.stdin.take().expect("stdin is piped"), tiff(&lines));
    let output = thread::scope(|scope| {
        // If it does not take its input, its status tells why.
        scope.spawn(move || input.write_all(&file));
        child.wait_with_output()
    })?;
    if !output.status.success() {
        let stderr = String::from_utf8_lossy(&output.stderr);
        let cause = stderr.lines().find(|line| !line.starts_with("Page "));
        return Err(OcrError::Failed(cause.map_or(output.status.to_string(), str::to_owned)));
    }
    let mut words: Vec<_> = lines.iter().map(|_| Vec::new()).collect();
    for (line, word) in String::from_utf8_lossy(&output.stdout).lines().filter_map(parse_row) {
        if let Some(line) = words.get_mut(line) {
            line.push(word);
        }
    }
    Ok(words)
}

/// A row of tesseract's TSV that holds a word, and the index of the picture that it is from.
fn parse_row(row: &str) -> Option<(usize, TsvWord)> {
    const WORD_LEVEL: &str = "5";
    let [WORD_LEVEL, page, _, _, _, _, left, _, _, _, confidence, text] = row.split('\t').collect::<Vec<_>>()[..]
    else {
        return None;
    };
    let text = text.trim();
    if text.is_empty() {
        return None;
    }
    let word = TsvWord { text: text.to_owned(), left: left.parse().ok()?, confidence: confidence.parse().ok()? };
    Some((page.parse::<usize>().ok()?.checked_sub(1)?, word))
}

/// An uncompressed TIFF with a page per picture: the one way to pipe many pictures to one process.
fn tiff(pictures: &[&Bitmap]) -> Vec<u8> {
    const LONG: u16 = 4;
    let mut file = b"II*\0".to_vec();
    for picture in pictures {
        let (start, length) = (file.len() + 4, picture.pixels.len());
        let directory = (start + length).next_multiple_of(2);
        file.extend((directory as u32).to_le_bytes());
        file.extend(&picture.pixels);
        file.resize(directory, 0);
        let (width, height) = (picture.width as usize, picture.height as usize);
        // Width, height, bits per pixel, no compression, black is zero, where the pixels are and how many.
        let fields = [(256_u16, width), (257, height), (258, 8), (259, 1), (262, 1), (273, start), (279, length)];
        file.extend((fields.len() as u16).to_le_bytes());
        for (tag, value) in fields {
            file.extend([tag, LONG].map(u16::to_le_bytes).as_flattened());
            file.extend([1, value as u32].map(u32::to_le_bytes).as_flattened());
        }
    }
    file.extend([0; 4]);
    file
}
