//! A database URL to the settings of a connection.

mod settings;
#[cfg(test)]
mod tests;

use std::{
    env,
    path::{Path, PathBuf},
    time::Duration,
};

use tokio_postgres::config::{Config, Host, SslMode};

use self::settings::{Environment, Settings, password_in};
use super::{
    DbError,
    error::chain,
    tls::{Check, TlsOptions},
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);
const DEFAULT_PORT: u16 = 5432;
/// Where Linux distributions keep the server's socket, and where PostgreSQL itself does.
const SOCKET_FOLDERS: [&str; 2] = ["/var/run/postgresql", "/tmp"];

/// Safeguards that libpq has and the driver lacks, each with the values that ask for nothing. Any other is refused.
const UNSUPPORTED: [(&str, &[&str]); 7] = [
    ("gssencmode", &["disable", "prefer"]),
    ("require_auth", &[]),
    ("requirepeer", &[]),
    ("ssl_min_protocol_version", &["TLSv1", "TLSv1.1", "TLSv1.2"]),
    ("sslcertmode", &["allow"]),
    ("sslcrl", &[]),
    ("sslcrldir", &[]),
];

/// Where a server is, and how to talk to it.
#[derive(Debug)]
pub(super) struct ServerAddress {
    pub config: Config,
    pub tls: TlsOptions,
}

impl ServerAddress {
    /// Reads a URL, and fills in what it leaves out as libpq does.
    pub fn parse(url: &str) -> Result<Self, DbError> {
        Self::parse_in(url, &|name| env::var(name).ok().filter(|value| !value.is_empty())).map_err(DbError::BadUrl)
    }

    /// The settings that the driver does not know are taken out first.
    fn parse_in(url: &str, environment: Environment) -> Result<Self, String> {
        let mut settings = Settings::gather(url, environment)?;
        for (key, harmless) in UNSUPPORTED {
            if settings.take(key).is_some_and(|value| !harmless.contains(&value.as_str())) {
                return Err(format!("the URL or the environment sets {key}, which this program cannot honour"));
            }
        }
        let ((ssl_mode, tls), passfile) = (take_tls(&mut settings)?, settings.take("passfile"));
        if settings.get("hostaddr").is_none() {
            settings.or("host", SOCKET_FOLDERS[usize::from(!Path::new(SOCKET_FOLDERS[0]).is_dir())]);
        }
        settings.or("connect_timeout", &CONNECT_TIMEOUT.as_secs().to_string());
        settings.or("application_name", "advisor");

        let mut config = driver_config(&settings)?;
        let is_local =
            config.get_hostaddrs().is_empty() && config.get_hosts().iter().all(|it| matches!(it, Host::Unix(_)));
        // A server offers no TLS on a socket.
        config.ssl_mode(if is_local { SslMode::Disable } else { ssl_mode });
        let mut address = Self { config, tls };
        if address.config.get_password().is_none()
            && let Some(password) = passfile.and_then(|file| address.password_in(&file, environment))
        {
            address.config.password(password);
        }
        Ok(address)
    }

    /// The driver sends one password to whichever host answers, so all must have the same.
    fn password_in(&self, file: &str, environment: Environment) -> Option<String> {
        let user = self.config.get_user().map(String::from).or_else(|| environment("USER")).unwrap_or_default();
        let (dbname, ports) = (self.config.get_dbname().unwrap_or(&user), self.config.get_ports());
        let mut passwords = self.hosts().into_iter().enumerate().map(|(index, host)| {
            let host = if SOCKET_FOLDERS.contains(&host.as_str()) { "localhost" } else { &host };
            let port = ports.get(index).or(ports.first()).unwrap_or(&DEFAULT_PORT);
            password_in(file, [host, &port.to_string(), dbname, &user])
        });
        let first = passwords.next()?;
        if passwords.all(|other| other == first) { first } else { None }
    }

    fn hosts(&self) -> Vec<String> {
        let name = |host: &Host| match host {
            Host::Tcp(name) => name.clone(),
            Host::Unix(folder) => folder.display().to_string(),
        };
        match self.config.get_hosts() {
            [] => self.config.get_hostaddrs().iter().map(ToString::to_string).collect(),
            hosts => hosts.iter().map(name).collect(),
        }
    }

    /// The longest wait for any of the hosts. The driver's own limit ends once the socket is open.
    pub fn timeout(&self) -> Duration {
        let each = self.config.get_connect_timeout().unwrap_or(&CONNECT_TIMEOUT);
        each.saturating_mul(self.config.get_hosts().len().max(1) as u32)
    }

    /// The server for messages: never the password.
    pub fn describe(&self) -> String {
        let port = self.config.get_ports().first().unwrap_or(&DEFAULT_PORT);
        format!("PostgreSQL at {}, port {port}", self.hosts().join(" or "))
    }
}

fn driver_config(settings: &Settings) -> Result<Config, String> {
    let quoted =
        |(key, value): (&String, &String)| format!("{key}='{}' ", value.replace('\\', r"\\").replace('\'', r"\'"));
    settings.0.iter().map(quoted).collect::<String>().parse().map_err(|error| chain(&error))
}

fn take_tls(settings: &mut Settings) -> Result<(SslMode, TlsOptions), String> {
    let [mut roots, certificate, key] =
        ["sslrootcert", "sslcert", "sslkey"].map(|name| settings.take(name).map(PathBuf::from));
    let trusts_system = roots.take_if(|roots| *roots == Path::new("system")).is_some();
    let mode = settings.take("sslmode").unwrap_or_else(|| if trusts_system { "verify-full" } else { "prefer" }.into());
    let unless_roots = if roots.is_some() { Check::Issuer } else { Check::Nothing };
    let (ssl_mode, check) = match mode.as_str() {
        "verify-full" => (SslMode::Require, Check::IssuerAndName),
        // Anyone can get a certificate from one of the system's authorities, so only the name proves anything.
        _ if trusts_system => return Err("sslrootcert=system needs sslmode=verify-full".into()),
        "disable" => (SslMode::Disable, Check::Nothing),
        "allow" | "prefer" => (SslMode::Prefer, unless_roots),
        "require" => (SslMode::Require, unless_roots),
        "verify-ca" if roots.is_none() => return Err("sslmode=verify-ca needs sslrootcert=FILE".into()),
        "verify-ca" => (SslMode::Require, Check::Issuer),
        _ => return Err("sslmode must be disable, allow, prefer, require, verify-ca or verify-full".into()),
    };
    Ok((ssl_mode, TlsOptions { check, roots, certificate, key }))
}
