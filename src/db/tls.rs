//! TLS as libpq's `sslmode`, `sslrootcert`, `sslcert` and `sslkey` ask for it.

use std::{
    fmt::Display,
    path::{Path, PathBuf},
    sync::Arc,
};

use rustls::{
    CertificateError, ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme,
    client::{
        danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier},
        verify_server_cert_signed_by_trust_anchor, verify_server_name,
    },
    crypto::{self, WebPkiSupportedAlgorithms},
    pki_types::{CertificateDer, PrivateKeyDer, ServerName, UnixTime, pem::PemObject},
    server::ParsedCertificate,
};
use tokio_postgres_rustls::MakeRustlsConnect;

use super::DbError;

/// What must be right about the server's certificate.
#[derive(Debug, Clone, Copy, PartialEq, Default)]
pub(super) enum Check {
    #[default]
    Nothing,
    Issuer,
    IssuerAndName,
}

#[derive(Debug, Default)]
pub(super) struct TlsOptions {
    pub check: Check,
    /// With none, the system's roots are trusted.
    pub roots: Option<PathBuf>,
    pub certificate: Option<PathBuf>,
    pub key: Option<PathBuf>,
}

impl TlsOptions {
    pub fn connector(&self) -> Result<MakeRustlsConnect, DbError> {
        let trusted = match (self.check, &self.roots) {
            (Check::Nothing, _) => Vec::new(),
            (_, Some(file)) => certificates("sslrootcert", file)?,
            (_, None) => rustls_native_certs::load_native_certs().certs,
        };
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(trusted.iter().cloned());

        #[expect(deprecated, reason = "ring lacks post-quantum key exchange, but builds with only a C compiler")]
        let provider = Arc::new(crypto::ring::default_provider());
        let algorithms = provider.signature_verification_algorithms;
        let builder = ClientConfig::builder_with_provider(provider)
            .with_safe_default_protocol_versions()
            .expect("ring supports the default versions")
            .dangerous()
            .with_custom_certificate_verifier(Arc::new(Verifier { check: self.check, trusted, roots, algorithms }));
        let config = match (&self.certificate, &self.key) {
            (None, None) => builder.with_no_client_auth(),
            (Some(certificate), Some(file)) => {
                let key = PrivateKeyDer::from_pem_file(file).map_err(|cause| unusable("sslkey", file, cause))?;
                let chain = certificates("sslcert", certificate)?;
                builder.with_client_auth_cert(chain, key).map_err(|cause| unusable("sslkey", file, cause))?
            }
            _ => return Err(DbError::BadUrl("give both sslcert and sslkey, or neither".into())),
        };
        Ok(MakeRustlsConnect::new(config))
    }
}

fn unusable(setting: &str, file: &Path, cause: impl Display) -> DbError {
    DbError::BadUrl(format!("cannot use {setting} {}: {cause}", file.display()))
}

fn certificates(setting: &str, file: &Path) -> Result<Vec<CertificateDer<'static>>, DbError> {
    match CertificateDer::pem_file_iter(file).and_then(Iterator::collect::<Result<Vec<_>, _>>) {
        Ok(found) if found.is_empty() => Err(unusable(setting, file, "it holds no PEM certificate")),
        result => result.map_err(|cause| unusable(setting, file, cause)),
    }
}

#[derive(Debug)]
struct Verifier {
    check: Check,
    trusted: Vec<CertificateDer<'static>>,
    roots: RootCertStore,
    algorithms: WebPkiSupportedAlgorithms,
}

impl Verifier {
    /// A version 1 certificate, which rustls cannot read, must not stop a user who asked for no check.
    fn waives(&self, certificate: &CertificateDer) -> bool {
        self.check == Check::Nothing && ParsedCertificate::try_from(certificate).is_err()
    }
}

impl ServerCertVerifier for Verifier {
    fn verify_server_cert(
        &self,
        end_entity: &CertificateDer,
        intermediates: &[CertificateDer],
        name: &ServerName,
        _ocsp: &[u8],
        now: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        if self.check == Check::Nothing {
            return Ok(ServerCertVerified::assertion());
        }
        let parsed = ParsedCertificate::try_from(end_entity)?;
        match verify_server_cert_signed_by_trust_anchor(&parsed, &self.roots, intermediates, now, self.algorithms.all) {
            // A self-signed certificate is often marked as an authority, which rustls refuses in a server.
            Err(rustls::Error::InvalidCertificate(CertificateError::Other(_))) if self.trusted.contains(end_entity) => {
            }
            other => other?,
        }
        if self.check == Check::IssuerAndName {
            verify_server_name(&parsed, name)?;
        }
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        if self.waives(certificate) {
            return Ok(HandshakeSignatureValid::assertion());
        }
        crypto::verify_tls12_signature(message, certificate, signature, &self.algorithms)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        if self.waives(certificate) {
            return Ok(HandshakeSignatureValid::assertion());
        }
        crypto::verify_tls13_signature(message, certificate, signature, &self.algorithms)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.algorithms.supported_schemes()
    }
}
