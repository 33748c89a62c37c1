use std::{fs, os::unix::fs::PermissionsExt};

use super::*;

fn parse(url: &str) -> Result<ServerAddress, String> {
    parse_with(url, &[])
}

fn parse_with(url: &str, variables: &[(&str, &str)]) -> Result<ServerAddress, String> {
    ServerAddress::parse_in(url, &|name| variables.iter().find(|(key, _)| *key == name).map(|(_, it)| it.to_string()))
}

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
        let address = parse(&format!("postgres://ann@localhost/parts{query}")).unwrap();
        assert_eq!((address.config.get_ssl_mode(), address.tls.check), (mode, check), "{query}");
    }
}

#[test]
fn a_password_may_hold_punctuation() {
    let address = parse("postgresql://ann:a?b/c%40d@localhost:6543/parts?sslrootcert=my%20ca.pem").unwrap();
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
        ("postgres://ann:secret@localhost/parts?sslmode=require&sslrootcert=system", "needs sslmode=verify-full"),
        ("postgres://ann:secret@localhost/parts?sslcrl=revoked.pem", "cannot honour"),
        ("postgres://ann:secret@localhost/parts?service=none", "no service file"),
        ("postgres://ann:secret@localhost/parts?sslmode=yes", "sslmode must be"),
        ("postgres://ann:secret@localhost/parts?sslmode=verify-ca", "needs sslrootcert"),
        ("postgres://ann:secret@localhost/parts?colour=red", "colour"),
    ] {
        let message = parse(url).unwrap_err();
        assert!(message.contains(cause) && !message.contains("secret"), "{message}");
    }
}

#[test]
fn the_url_counts_before_a_service_and_that_before_a_variable() {
    let home = tempfile::tempdir().unwrap();
    let services = "[other]\nuser=other\n[parts]\n# dbname=old\ndbname=of_service\nuser=of_service\n[last]\nport=1";
    fs::write(home.path().join(".pg_service.conf"), services).unwrap();
    let variables = [
        ("HOME", home.path().to_str().unwrap()),
        ("PGSERVICE", "parts"),
        ("PGUSER", "of_variable"),
        ("PGDATABASE", "of_variable"),
        ("PGPORT", "6543"),
        ("PGPASSWORD", r"it's \ odd"),
        ("PGSSLMODE", "verify-full"),
    ];
    let ServerAddress { config, tls } = parse_with("postgres://ann@[::1]", &variables).unwrap();
    assert_eq!((config.get_user(), config.get_dbname()), (Some("ann"), Some("of_service")));
    assert_eq!((config.get_hosts(), config.get_ports()), (&[Host::Tcp("::1".into())][..], &[6543][..]));
    assert_eq!(config.get_password(), Some(&br"it's \ odd"[..]));
    assert_eq!((config.get_ssl_mode(), tls.check), (SslMode::Require, Check::IssuerAndName));
    assert_eq!(parse_with("postgres://?host=/run/here", &variables).unwrap().config.get_ssl_mode(), SslMode::Disable);
}

#[test]
fn the_files_in_the_home_folder_count() {
    let home = tempfile::tempdir().unwrap();
    let passfile = home.path().join(".pgpass");
    fs::write(&passfile, "one:5432:other:*:wrong\none:*:parts:ann:a\\:b\ntwo:*:*:*:second").unwrap();
    let address = |url| parse_with(url, &[("HOME", home.path().to_str().unwrap())]).unwrap();
    let password = |url| address(url).config.get_password().map(<[u8]>::to_vec);

    fs::set_permissions(&passfile, fs::Permissions::from_mode(0o644)).unwrap();
    assert_eq!(password("postgres://ann@one/parts"), None);
    fs::set_permissions(&passfile, fs::Permissions::from_mode(0o600)).unwrap();
    assert_eq!(password("postgres://ann@one/parts").unwrap(), b"a:b");
    assert_eq!(password("postgres://ann@one,two/parts"), None);

    fs::create_dir(home.path().join(".postgresql")).unwrap();
    fs::write(home.path().join(".postgresql/root.crt"), "").unwrap();
    assert_eq!(address("postgres://one?sslmode=require").tls.check, Check::Issuer);
}
