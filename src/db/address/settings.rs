//! The settings of a connection, from where libpq takes them: the URL, then a service file, then the environment.

use std::{collections::BTreeMap, fs, os::unix::fs::PermissionsExt, path::PathBuf};

use percent_encoding::percent_decode_str;

/// Each setting, and the variable that gives it.
const VARIABLES: [(&str, &str); 25] = [
    ("application_name", "PGAPPNAME"),
    ("channel_binding", "PGCHANNELBINDING"),
    ("connect_timeout", "PGCONNECT_TIMEOUT"),
    ("dbname", "PGDATABASE"),
    ("gssencmode", "PGGSSENCMODE"),
    ("host", "PGHOST"),
    ("hostaddr", "PGHOSTADDR"),
    ("load_balance_hosts", "PGLOADBALANCEHOSTS"),
    ("options", "PGOPTIONS"),
    ("passfile", "PGPASSFILE"),
    ("password", "PGPASSWORD"),
    ("port", "PGPORT"),
    ("require_auth", "PGREQUIREAUTH"),
    ("requirepeer", "PGREQUIREPEER"),
    ("ssl_min_protocol_version", "PGSSLMINPROTOCOLVERSION"),
    ("sslcert", "PGSSLCERT"),
    ("sslcertmode", "PGSSLCERTMODE"),
    ("sslcrl", "PGSSLCRL"),
    ("sslcrldir", "PGSSLCRLDIR"),
    ("sslkey", "PGSSLKEY"),
    ("sslmode", "PGSSLMODE"),
    ("sslnegotiation", "PGSSLNEGOTIATION"),
    ("sslrootcert", "PGSSLROOTCERT"),
    ("target_session_attrs", "PGTARGETSESSIONATTRS"),
    ("user", "PGUSER"),
];

/// The files that count if they are there, below the home folder.
const USUAL_FILES: [(&str, &str); 5] = [
    ("passfile", ".pgpass"),
    ("sslcert", ".postgresql/postgresql.crt"),
    ("sslcrl", ".postgresql/root.crl"),
    ("sslkey", ".postgresql/postgresql.key"),
    ("sslrootcert", ".postgresql/root.crt"),
];

/// Gives the value of a variable.
pub(super) type Environment<'a> = &'a dyn Fn(&str) -> Option<String>;

/// By libpq's keywords. No error quotes a value, which may be a password.
#[derive(Default)]
pub(super) struct Settings(pub BTreeMap<String, String>);

impl Settings {
    pub fn gather(url: &str, environment: Environment) -> Result<Self, String> {
        let mut settings = Self::of_url(url.trim())?;
        if let Some(service) = settings.take("service").or_else(|| environment("PGSERVICE")) {
            service_settings(&service, environment)?.iter().for_each(|(key, value)| settings.or(key, value));
        }
        for (key, variable) in VARIABLES {
            settings.or(key, &environment(variable).unwrap_or_default());
        }
        if environment("PGREQUIRESSL").is_some_and(|value| value.starts_with('1')) {
            settings.or("sslmode", "require");
        }
        for (key, file) in USUAL_FILES {
            let is_needed = key != "sslkey" || settings.get("sslcert").is_some();
            if let Some(path) = in_home(file, environment).filter(|path| is_needed && path.exists()) {
                settings.or(key, &path.to_string_lossy());
            }
        }
        Ok(settings)
    }

    pub fn get(&self, key: &str) -> Option<&str> {
        self.0.get(key).map(String::as_str)
    }

    pub fn take(&mut self, key: &str) -> Option<String> {
        self.0.remove(key)
    }

    /// Sets what has no value yet.
    pub fn or(&mut self, key: &str, value: &str) {
        if !value.is_empty() {
            self.0.entry(key.into()).or_insert_with(|| value.into());
        }
    }

    /// `postgres://USER:PASSWORD@HOST:PORT,HOST:PORT/DATABASE?KEY=VALUE&...`, where every part may be left out.
    fn of_url(url: &str) -> Result<Self, String> {
        let rest = url.strip_prefix("postgres://").or_else(|| url.strip_prefix("postgresql://"));
        let rest = rest.ok_or("it must look like postgres://USER:PASSWORD@HOST:PORT/DATABASE")?;
        // Else the tail of such a password would be taken for the host, and shown in messages.
        if rest.matches('@').count() > 1 {
            return Err("write an @ in the user name or password as %40".into());
        }
        let (login, rest) = rest.split_once('@').unwrap_or(("", rest));
        let (user, password) = login.split_once(':').unwrap_or((login, ""));
        let (rest, query) = rest.split_once('?').unwrap_or((rest, ""));
        let (servers, dbname) = rest.split_once('/').unwrap_or((rest, ""));
        let (hosts, ports): (Vec<_>, Vec<_>) = servers.split(',').map(host_and_port).unzip();
        let (host, port) = (hosts.join(","), ports.join(","));

        let mut settings = Self::default();
        let named = query.rsplit('&').map(|setting| setting.split_once('=').unwrap_or((setting, "")));
        let by_place = [("user", user), ("password", password), ("host", &host), ("port", &port), ("dbname", dbname)];
        for (key, value) in named.chain(by_place).filter(|(_, value)| value.contains(|c| c != ',')) {
            let value = percent_decode_str(value).decode_utf8().map_err(|_| "it must be written in UTF-8")?;
            settings.or(key, &value);
        }
        Ok(settings)
    }
}

fn host_and_port(server: &str) -> (&str, &str) {
    match server.strip_prefix('[').and_then(|rest| rest.split_once(']')) {
        Some((address, port)) => (address, port.trim_start_matches(':')),
        None => server.split_once(':').unwrap_or((server, "")),
    }
}

fn in_home(file: &str, environment: Environment) -> Option<PathBuf> {
    environment("HOME").map(|home| PathBuf::from(home).join(file))
}

/// The lines under `[service]` in the user's file, or else in the system's.
fn service_settings(service: &str, environment: Environment) -> Result<Vec<(String, String)>, String> {
    let own = environment("PGSERVICEFILE").map(PathBuf::from).or_else(|| in_home(".pg_service.conf", environment));
    let of_system = environment("PGSYSCONFDIR").map(|folder| PathBuf::from(folder).join("pg_service.conf"));
    let heading = format!("[{service}]");
    for text in own.into_iter().chain(of_system).filter_map(|file| fs::read_to_string(file).ok()) {
        let mut lines = text.lines().map(str::trim).filter(|line| !line.starts_with('#'));
        if lines.any(|line| line == heading) {
            let settings = lines.take_while(|line| !line.starts_with('[')).filter_map(|line| line.split_once('='));
            return Ok(settings.map(|(key, value)| (key.trim().into(), value.trim().into())).collect());
        }
    }
    Err(format!("no service file defines the service `{service}`"))
}

/// The password on the first line of `file` that matches the host, port, database and user.
pub(super) fn password_in(file: &str, wanted: [&str; 4]) -> Option<String> {
    if fs::metadata(file).ok()?.permissions().mode() & 0o077 != 0 {
        tracing::warn!("the password file {file} is ignored, since others have access to it; its mode must be 0600");
        return None;
    }
    let text = fs::read_to_string(file).ok()?;
    let lines = text.lines().filter(|line| !line.starts_with('#')).map(fields);
    let mut matching = lines.filter(|line| line.iter().zip(wanted).all(|(field, it)| field == "*" || field == it));
    matching.find_map(|line| line.into_iter().nth(wanted.len()))
}

/// Colons part them, and a backslash makes the next character plain.
fn fields(line: &str) -> Vec<String> {
    let (mut fields, mut field, mut characters) = (Vec::new(), String::new(), line.chars());
    while let Some(character) = characters.next() {
        match character {
            ':' => fields.push(std::mem::take(&mut field)),
            '\\' => field.push(characters.next().unwrap_or(character)),
            _ => field.push(character),
        }
    }
    fields.push(field);
    fields
}
