//! The Chromium process, and the pipe over which it speaks the DevTools protocol.
//!
//! A pipe opens no port that another user could reach, and Chromium ends when it closes, even if this program is killed.

use std::{
    env, fs, io,
    path::{Path, PathBuf},
    process::Stdio,
};

use serde_json::Value as Json;
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, AsyncReadExt, AsyncWriteExt, BufReader},
    process::{Child, ChildStdin, ChildStdout, Command},
};

use super::error::BrowserError;
use crate::http::USER_AGENT;

/// Names the program, in place of the search for it. If it is empty, there is none.
const PROGRAM_VARIABLE: &str = "ADVISOR_CHROMIUM";
const PROGRAM_NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
/// For each of its processes.
pub(super) const MAX_MEGABYTES: u64 = 2048;
const MAX_MESSAGE_BYTES: usize = 64 << 20;

/// Gives Chromium the pipes as the files 3 and 4, and removes its folder when it ends.
const LAUNCHER: &str = r#"ulimit -c 0; ulimit -d "$1"; shift
"$@" 3<&0 4>&1 </dev/null >/dev/null 2>"$HOME/log" || exit
rm -rf "$HOME""#;

const FLAGS: [&str; 21] = [
    "--headless",
    "--remote-debugging-pipe",
    // No connection of its own can be made, not even to this machine.
    "--proxy-server=http://unreachable.invalid:9",
    "--proxy-bypass-list=<-loopback>",
    "--host-resolver-rules=MAP * ~NOTFOUND",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--disable-quic",
    "--disable-features=MediaRouter,WebRtcHideLocalIpsWithMdns,LocalNetworkAccessChecks",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-extensions",
    "--disable-sync",
    "--disable-crash-reporter",
    "--no-first-run",
    "--disable-gpu",
    "--enable-automation",
    "--blink-settings=imagesEnabled=false",
    "--window-size=1280,1600",
    "--renderer-process-limit=4",
    "--js-flags=--max-old-space-size=512",
];

/// Where Chromium is installed, if it is.
pub fn find_chromium() -> Option<PathBuf> {
    if let Some(named) = env::var_os(PROGRAM_VARIABLE) {
        return (!named.is_empty()).then(|| named.into());
    }
    let folders: Vec<_> = env::split_paths(&env::var_os("PATH")?).collect();
    PROGRAM_NAMES
        .iter()
        .flat_map(|name| folders.iter().map(move |folder| folder.join(name)))
        .find(|path| path.is_file())
}

pub(super) struct Chromium {
    launcher: Child,
    commands: ChildStdin,
    messages: BufReader<ChildStdout>,
    /// What has arrived of the next message.
    partial: Vec<u8>,
    last_id: u64,
    home: TempDir,
}

impl Chromium {
    pub fn start(program: &Path) -> io::Result<Self> {
        let home = tempfile::Builder::new().prefix("advisor-browser-").tempdir()?;
        let mut command = Command::new("/bin/sh");
        command.args(["-c", LAUNCHER, "sh", &(MAX_MEGABYTES << 10).to_string()]).arg(program).args(FLAGS);
        command
            .arg(format!("--user-data-dir={}/profile", home.path().display()))
            .arg(format!("--user-agent={USER_AGENT}"));
        // SAFETY: the call has no arguments and cannot fail.
        if unsafe { libc::geteuid() } == 0 {
            // Chromium's sandbox cannot run as root.
            command.arg("--no-sandbox");
        }
        // It gets none of the secrets in this program's environment.
        command.env_clear().envs(env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("HOME", home.path()).env("TMPDIR", home.path());
        let mut launcher =
            command.process_group(0).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let commands = launcher.stdin.take().expect("stdin is piped");
        let messages = BufReader::new(launcher.stdout.take().expect("stdout is piped"));
        Ok(Self { launcher, commands, messages, partial: Vec::new(), last_id: 0, home })
    }

    /// Returns the id that the answer will have. With no `session`, the command is for the browser as a whole.
    pub async fn send(&mut self, session: Option<&str>, method: &str, params: Json) -> io::Result<u64> {
        self.last_id += 1;
        let mut command = serde_json::json!({"id": self.last_id, "method": method, "params": params});
        if let Some(session) = session {
            command["sessionId"] = session.into();
        }
        self.commands.write_all(format!("{command}\0").as_bytes()).await?;
        Ok(self.last_id)
    }

    /// The next answer or event. Nothing is lost if the wait for it is given up.
    pub async fn receive(&mut self) -> Result<Json, BrowserError> {
        let room = MAX_MESSAGE_BYTES.saturating_sub(self.partial.len());
        (&mut self.messages).take(room as u64).read_until(0, &mut self.partial).await?;
        let message = std::mem::take(&mut self.partial);
        match message.strip_suffix(&[0]) {
            // A page can make text that JSON cannot carry. Such a message is passed over.
            Some(json) => Ok(serde_json::from_slice(json).unwrap_or_default()),
            None if message.is_empty() => Err(io::Error::from(io::ErrorKind::UnexpectedEof).into()),
            None => Err(BrowserError::OverLimit(format!("{} MB for one message", MAX_MESSAGE_BYTES >> 20))),
        }
    }

    /// The line of its log that best tells why it did not start.
    pub fn last_words(&self) -> Option<String> {
        let log = fs::read_to_string(self.home.path().join("log")).ok()?;
        let fatal = log.lines().find(|line| line.contains("FATAL"));
        fatal.or(log.lines().last()).map(str::to_owned)
    }
}

impl Drop for Chromium {
    fn drop(&mut self) {
        let Some(group) = self.launcher.id().and_then(|id| i32::try_from(id).ok()) else { return };
        // SAFETY: neither call is given memory. The launcher has not been waited for, so its id is still its own.
        unsafe {
            libc::killpg(group, libc::SIGKILL);
            libc::waitpid(group, std::ptr::null_mut(), 0);
        }
    }
}
