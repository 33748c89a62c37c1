//! A database URL to the settings of a connection.

use std::{path::PathBuf, time::Duration};

use percent_encoding::percent_decode_str;
use tokio_postgres::config::{Config, Host, SslMode};

use super::{
    DbError,
    error::chain,
    tls::{Check, TlsOptions},
};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(15);

/// Where a server is, and how to talk to it.
#[derive(Debug)]
pub(super) struct ServerAddress {
    pub config: Config,
    pub tls: TlsOptions,
}

impl ServerAddress {
    /// Reads a libpq URL. The driver knows no certificate settings, so they are taken out first.
    pub fn parse(url: &str) -> Result<Self, DbError> {
        let bad = |cause: &str| DbError::BadUrl(cause.to_owned());
        let url = url.trim();
        if !url.starts_with("postgres://") && !url.starts_with("postgresql://") {
            return Err(bad("it must look like postgres://USER:PASSWORD@HOST:PORT/DATABASE"));
        }
        // Else the tail of such a password would be taken for the host, and shown in messages.
        if url.matches('@').count() > 1 {
            return Err(bad("write an @ in the user name or password as %40"));
        }
        let host_start = url.find('@').unwrap_or(0);
        let (base, query) = url.split_at(url[host_start..].find('?').map_or(url.len(), |at| host_start + at));

        let (mut mode, mut tls, mut others) = (None, TlsOptions::default(), Vec::new());
        for setting in query.trim_start_matches('?').split('&').filter(|setting| !setting.is_empty()) {
            let (key, value) = setting.split_once('=').unwrap_or((setting, ""));
            let value = percent_decode_str(value).decode_utf8_lossy().into_owned();
            match key {
                "sslmode" => mode = Some(value),
                "sslrootcert" if value == "system" => mode = mode.or(Some("verify-full".into())),
                "sslrootcert" => tls.roots = Some(PathBuf::from(value)),
                "sslcert" => tls.certificate = Some(PathBuf::from(value)),
                "sslkey" => tls.key = Some(PathBuf::from(value)),
                _ => others.push(setting),
            }
        }

        let unless_roots = if tls.roots.is_some() { Check::Issuer } else { Check::Nothing };
        let (ssl_mode, check) = match mode.as_deref().unwrap_or("prefer") {
            "disable" => (SslMode::Disable, Check::Nothing),
            "allow" | "prefer" => (SslMode::Prefer, unless_roots),
            "require" => (SslMode::Require, unless_roots),
            "verify-ca" if tls.roots.is_none() => return Err(bad("sslmode=verify-ca needs sslrootcert=FILE")),
            "verify-ca" => (SslMode::Require, Check::Issuer),
            "verify-full" => (SslMode::Require, Check::IssuerAndName),
            _ => return Err(bad("sslmode must be disable, allow, prefer, require, verify-ca or verify-full")),
        };
        tls.check = check;

        let mut config: Config = format!("{base}?{}", others.join("&")).parse().map_err(|error| bad(&chain(&error)))?;
        if config.get_hosts().is_empty() && config.get_hostaddrs().is_empty() {
            return Err(bad("it names no host; for a socket, add ?host=FOLDER"));
        }
        config.ssl_mode(ssl_mode);
        if config.get_connect_timeout().is_none() {
            config.connect_timeout(CONNECT_TIMEOUT);
        }
        if config.get_application_name().is_none() {
            config.application_name("advisor");
        }
        Ok(Self { config, tls })
    }

    /// The longest wait for any of the hosts. The driver's own limit ends once the socket is open.
    pub fn timeout(&self) -> Duration {
        let each = self.config.get_connect_timeout().unwrap_or(&CONNECT_TIMEOUT);
        each.saturating_mul(self.config.get_hosts().len().max(1) as u32)
    }

    /// The server for messages: never the password.
    pub fn describe(&self) -> String {
        let names = self.config.get_hosts().iter().map(|host| match host {
            Host::Tcp(name) => name.clone(),
            Host::Unix(folder) => folder.display().to_string(),
        });
        let hosts: Vec<_> = names.chain(self.config.get_hostaddrs().iter().map(ToString::to_string)).collect();
        let port = self.config.get_ports().first().unwrap_or(&5432);
        format!("PostgreSQL at {}, port {port}", hosts.join(" or "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ssl_modes_mean_what_they_do_in_libpq() {
        for (query, mode, check) in [
            ("", SslMode::Prefer, Check::Nothing),
            ("?sslmode=disable&sslrootcert=ca.pem", SslMode::Disable, Check::Nothing),
            ("?sslmode=require", SslMode::Require, Check::Nothing),
            ("?sslmode=require&sslrootcert=ca.pem", SslMode::Require, Check::Issuer),
            ("?sslrootcert=ca.pem&sslmode=verify-ca", SslMode::Require, Check::Issuer),
            ("?sslmode=verify-full&application_name=x", SslMode::Require, Check::IssuerAndName),
            ("?sslrootcert=system", SslMode::Require, Check::IssuerAndName),
        ] {
            let address = ServerAddress::parse(&format!("postgres://ann@localhost/parts{query}")).unwrap();
            assert_eq!((address.config.get_ssl_mode(), address.tls.check), (mode, check), "{query}");
        }
    }

    #[test]
    fn a_password_may_hold_punctuation() {
        let address =
            ServerAddress::parse("postgresql://ann:a?b/c%40d@localhost:6543/parts?sslrootcert=my%20ca.pem").unwrap();
        assert_eq!(address.config.get_password(), Some(&b"a?b/c@d"[..]));
        assert_eq!(address.tls.roots, Some("my ca.pem".into()));
        assert_eq!(address.describe(), "PostgreSQL at localhost, port 6543");
    }

    #[test]
    fn mistakes_are_named_without_the_password() {
        for (url, cause) in [
            ("mysql://ann:secret@localhost/parts", "must look like"),
            ("postgres://ann:top@secret@localhost/parts", "%40"),
            ("postgres://ann:secret@localhost:port/parts", "port"),
            ("postgres://ann:secret@/parts", "no host"),
            ("postgres://ann:secret@localhost/parts?sslmode=yes", "sslmode must be"),
            ("postgres://ann:secret@localhost/parts?sslmode=verify-ca", "needs sslrootcert"),
            ("postgres://ann:secret@localhost/parts?colour=red", "colour"),
        ] {
            let message = ServerAddress::parse(url).unwrap_err().to_string();
            assert!(message.contains(cause) && !message.contains("secret"), "{message}");
        }
    }
}
