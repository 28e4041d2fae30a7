//! A long query travels, and an inventory is stored, as zlib in URL-safe base64.

use base64::Engine as _;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use crate::record::{InputError, Located, Reader};

const LARGE: usize = 1 << 16;

pub fn pack_text(text: &str) -> String {
    // The best level is several times slower, which shows only on a large text.
    URL_SAFE_NO_PAD.encode(compress_to_vec_zlib(text.as_bytes(), if text.len() < LARGE { 9 } else { 4 }))
}

/// `None` if it is damaged or unpacks to more than `limit` bytes.
pub fn unpack_text(packed: &str, limit: usize) -> Option<String> {
    let mut reader = Reader::new(None);
    unpack(packed, limit, &mut reader).ok().filter(|_| reader.problems.is_empty())
}

/// Of a damaged text, returns the pairs that still unpack whole.
pub(super) fn unpack(
    packed: &str,
    limit: usize,
    reader: &mut Reader<InputError>,
) -> Result<String, Located<InputError>> {
    let end =
        packed.find(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_').unwrap_or(packed.len());
    let bytes = URL_SAFE_NO_PAD
        .decode(&packed[..end])
        .or_else(|_| URL_SAFE_NO_PAD.decode(&packed[..end - end % 4]))
        .unwrap_or_default();
    match decompress_to_vec_zlib_with_limit(&bytes, limit) {
        Ok(query) => Ok(String::from_utf8_lossy(&query).into_owned()),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => {
            Err(Located::of_whole(InputError::TooLarge { bytes: limit }))
        }
        Err(error) => {
            reader.report("", "", InputError::DamagedPacking);
            let partial = String::from_utf8_lossy(&error.output);
            Ok(partial.rsplit_once('&').map(|(whole_pairs, _)| whole_pairs.to_owned()).unwrap_or_default())
        }
    }
}
