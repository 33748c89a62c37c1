use super::*;
pub fn lay_out(_bytes: &[u8]) -> Result<Document<'static>, DocumentError> {
    Err(DocumentError::UnknownFormat)
}
