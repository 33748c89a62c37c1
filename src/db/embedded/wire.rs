//! The little of PostgreSQL's protocol that the host must know: where a request ends, and how a reply does.

use std::{io, iter};

use postgres_protocol::message::backend::{ERROR_RESPONSE_TAG, Header, READY_FOR_QUERY_TAG};
use tokio::io::{AsyncRead, AsyncReadExt};

const QUERY: u8 = b'Q';
const SYNC: u8 = b'S';
const TERMINATE: u8 = b'X';

/// The state in which a reply leaves the session.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) enum State {
    Idle,
    InTransaction,
    /// A real server would have ended the session, or restarted.
    Broken,
}

/// The first message, which alone has no tag.
pub(super) async fn read_startup(client: &mut (impl AsyncRead + Unpin)) -> io::Result<()> {
    read_body(client, &mut Vec::new()).await
}

/// The messages up to one that the server answers as ready. `None` if the client takes its leave.
pub(super) async fn read_request(client: &mut (impl AsyncRead + Unpin)) -> io::Result<Option<Vec<u8>>> {
    let mut request = Vec::new();
    loop {
        let tag = client.read_u8().await?;
        request.push(tag);
        read_body(client, &mut request).await?;
        match tag {
            QUERY | SYNC => return Ok(Some(request)),
            TERMINATE => return Ok(None),
            _ => {}
        }
    }
}

/// Appends a length, which counts itself, and the bytes that it announces.
async fn read_body(client: &mut (impl AsyncRead + Unpin), bytes: &mut Vec<u8>) -> io::Result<()> {
    let length = client.read_u32().await?;
    let rest = u64::from(length.checked_sub(4).ok_or(io::ErrorKind::InvalidData)?);
    bytes.extend(length.to_be_bytes());
    let read = client.take(rest).read_to_end(bytes).await?;
    if read as u64 == rest { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}

pub(super) fn state_after(reply: &[u8]) -> State {
    let mut state = State::Broken;
    for (tag, body) in messages(reply) {
        let is_fatal = |field: &[u8]| matches!(field, b"VFATAL" | b"VPANIC");
        match tag {
            ERROR_RESPONSE_TAG if body.split(|byte| *byte == 0).any(is_fatal) => return State::Broken,
            READY_FOR_QUERY_TAG => state = if body == b"I" { State::Idle } else { State::InTransaction },
            _ => {}
        }
    }
    state
}

fn messages(mut bytes: &[u8]) -> impl Iterator<Item = (u8, &[u8])> {
    iter::from_fn(move || {
        let header = Header::parse(bytes).ok()??;
        let (message, rest) = bytes.split_at_checked(1 + header.len() as usize)?;
        bytes = rest;
        Some((header.tag(), &message[5..]))
    })
}
