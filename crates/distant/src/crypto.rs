//! The hash, the signatures and the cipher.

use chacha20poly1305::aead::Aead;
use chacha20poly1305::{ChaCha20Poly1305, KeyInit};
use k256::schnorr::{Signature, SigningKey, VerifyingKey};
use sha2::{Digest, Sha256};

pub(crate) type Hash = [u8; 32];
/// A BIP-340 key, as Nostr has them.
pub(crate) type PublicKey = [u8; 32];

const NONCE_LENGTH: usize = 12;

/// Each use has a purpose of its own, so that no hash can stand in for another.
pub(crate) fn hash(purpose: &str, parts: &[&[u8]]) -> Hash {
    let mut hasher = Sha256::new().chain_update(purpose).chain_update([0]);
    for part in parts {
        hasher.update(part);
    }
    hasher.finalize().into()
}

/// The start of a hash.
pub(crate) fn shorten<const LENGTH: usize>(hash: Hash) -> [u8; LENGTH] {
    std::array::from_fn(|index| hash[index])
}

#[derive(Clone)]
pub(crate) struct SecretKey(SigningKey);

impl SecretKey {
    pub(crate) fn new(secret: &Hash) -> SecretKey {
        let key = SigningKey::from_slice(&hash("key", &[secret]));
        SecretKey(key.expect("all but one hash in 2^128 are keys"))
    }

    pub(crate) fn public(&self) -> PublicKey {
        self.0.verifying_key().to_bytes().into()
    }

    pub(crate) fn sign(&self, digest: &Hash) -> Vec<u8> {
        let signature = self.0.sign_raw(digest, &[0; 32]);
        let signature = signature.expect("all but one digest in 2^128 can be signed");
        signature.to_bytes().to_vec()
    }
}

pub(crate) fn is_signed(key: &[u8], digest: &Hash, signature: &[u8]) -> bool {
    match (
        VerifyingKey::from_slice(key),
        Signature::from_slice(signature),
    ) {
        (Ok(key), Ok(signature)) => key.verify_raw(digest, &signature).is_ok(),
        _ => false,
    }
}

/// The nonce is a keyed hash of the text, so it repeats only when the text does.
pub(crate) fn encrypt(key: &Hash, text: &[u8]) -> Vec<u8> {
    let nonce: [u8; NONCE_LENGTH] = shorten(hash("nonce", &[key, text]));
    let sealed = ChaCha20Poly1305::new(key.into()).encrypt(&nonce.into(), text);
    [&nonce[..], &sealed.expect("a message is far below 256 GB")].concat()
}

pub(crate) fn decrypt(key: &Hash, bytes: &[u8]) -> Option<Vec<u8>> {
    let (nonce, sealed) = bytes.split_first_chunk::<NONCE_LENGTH>()?;
    let cipher = ChaCha20Poly1305::new(key.into());
    cipher.decrypt(nonce.into(), sealed).ok()
}
