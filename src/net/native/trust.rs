//! Whose certificates are believed. HTTP and websockets use different libraries and must agree.

use std::sync::Arc;

use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rustls::crypto::CryptoProvider;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use ureq::tls::{Certificate, RootCerts, TlsConfig};

use crate::net::NetError;

/// The authorities that may vouch for a server. The default is the usual public ones.
#[derive(Clone, Debug, Default)]
pub struct Trust {
    private: Arc<[CertificateDer<'static>]>,
}

impl Trust {
    /// The largest PEM file worth reading: a system's whole bundle is a fifth of this.
    pub const MAX_PEM_BYTES: usize = 1 << 20;

    /// Trusts the authorities in a PEM file, in place of the public ones.
    ///
    /// # Errors
    /// [`NetError::BadAddress`] if it holds no certificate that can be used.
    pub fn from_pem(pem: &[u8]) -> Result<Self, NetError> {
        let is_usable = |der: &CertificateDer<'_>| RootCertStore::empty().add(der.clone()).is_ok();
        let private: Arc<[_]> = CertificateDer::pem_slice_iter(pem)
            .map_while(Result::ok)
            .filter(is_usable)
            .collect();
        if private.is_empty() {
            return Err(NetError::BadAddress(
                "it holds no certificate in PEM form".into(),
            ));
        }
        Ok(Self { private })
    }

    /// The private authorities, as [`Self::from_pem`] reads them. Without any it is empty.
    pub(in crate::net) fn to_pem(&self) -> String {
        let bodies = self.private.iter().map(|der| BASE64_STANDARD.encode(der));
        bodies
            .map(|body| format!("-----BEGIN CERTIFICATE-----\n{body}\n-----END CERTIFICATE-----\n"))
            .collect()
    }

    pub(super) fn for_http(&self) -> TlsConfig {
        let private = self
            .private
            .iter()
            .map(|der| Certificate::from_der(der).to_owned());
        let roots = match private.collect::<Vec<_>>() {
            none if none.is_empty() => RootCerts::WebPki,
            private => RootCerts::new_with_certs(&private),
        };
        TlsConfig::builder()
            .unversioned_rustls_crypto_provider(provider())
            .root_certs(roots)
            .build()
    }

    pub(super) fn for_websocket(&self) -> Result<Arc<ClientConfig>, rustls::Error> {
        let mut roots = RootCertStore::empty();
        roots.add_parsable_certificates(self.private.iter().cloned());
        if self.private.is_empty() {
            roots.extend(webpki_roots::TLS_SERVER_ROOTS.iter().cloned());
        }
        let builder = ClientConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()?;
        Ok(Arc::new(
            builder.with_root_certificates(roots).with_no_client_auth(),
        ))
    }
}

#[allow(
    deprecated,
    reason = "WebRTC links ring already, and another provider would be a second C library"
)]
fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}
