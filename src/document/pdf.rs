use super::*;
pub fn open<T>(_bytes: Vec<u8>, read: impl FnOnce(&Document) -> T) -> Result<T, DocumentError> {
    Ok(read(&Document::from_pages(Format::Pdf, String::new(), vec![])))
}
