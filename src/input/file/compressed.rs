//! Compressed offload bundles: a `CCOB` header, then a plain bundle in zlib or zstd.

use std::sync::{Arc, Mutex, PoisonError};

use memchr::memmem;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};
use ruzstd::decoding::{BlockDecodingStrategy, FrameDecoder};

use super::bytes::number;
use super::{Bytes, Error, MAX_DECOMPRESSED, bundle};

pub(super) const MAGIC: &[u8] = b"CCOB";
const PART: &str = "compressed bundle";

#[derive(Debug)]
pub(super) struct Compressed {
    stream: Bytes,
    method: Method,
    /// Of the plain bundle.
    size: usize,
}

#[derive(Debug)]
enum Method {
    Zlib,
    Zstd,
}

/// The bundle of a file that was decompressed last. Its members are usually wanted one after
/// another, and keeping only one bounds the memory that a walk through a library needs.
#[derive(Debug, Default)]
pub(super) struct Recent(Mutex<Option<(Arc<Compressed>, Bytes)>>);

impl Compressed {
    /// Reads the header that starts `bytes`. Also gives the length of header and stream.
    pub fn parse(bytes: &Bytes) -> Result<(Self, u64), Error> {
        let field = |at, size| number(bytes, at, size).ok_or(Error::Truncated("a compressed bundle's header"));
        let (version, method) = (field(4, 2)?, field(6, 2)?);
        // A hash of eight bytes ends each header. Version 1 does not say where its stream ends.
        let (total, size, header) = match (version, method) {
            (1, 0..2) => (None, field(8, 4)?, 20),
            (2, 0..2) => (Some(field(8, 4)?), field(12, 4)?, 24),
            (3, 0..2) => (Some(field(8, 8)?), field(16, 8)?, 32),
            _ => return Err(Error::UnknownCompression { version, method }),
        };
        if size > MAX_DECOMPRESSED {
            return Err(Error::TooLarge { what: "a compressed bundle", limit: MAX_DECOMPRESSED });
        }
        let whole =
            bytes.part(0, total.unwrap_or(bytes.len() as u64)).ok_or(Error::Truncated("a compressed bundle"))?;
        let method = if method == 0 { Method::Zlib } else { Method::Zstd };
        Ok((
            Self { stream: whole.tail(header), method, size: size as usize },
            total.unwrap_or_else(|| likely_end(bytes)).max(header),
        ))
    }

    /// The first `length` bytes of the plain bundle, or all if it is shorter. zstd may give more.
    pub fn start(&self, length: usize) -> Result<Vec<u8>, Error> {
        match self.method {
            Method::Zlib => match decompress_to_vec_zlib_with_limit(&self.stream, length) {
                Ok(plain) => Ok(plain),
                Err(stopped) if stopped.status == TINFLStatus::HasMoreOutput => Ok(stopped.output),
                Err(cause) => Err(Error::corrupt(PART, cause)),
            },
            Method::Zstd => zstd_start(&self.stream, length).map_err(|cause| Error::corrupt(PART, cause)),
        }
    }

    /// The whole plain bundle.
    pub fn plain(self: &Arc<Self>, recent: &Recent) -> Result<Bytes, Error> {
        let mut recent = recent.0.lock().unwrap_or_else(PoisonError::into_inner);
        let plain = match recent.take().filter(|(bundle, _)| Arc::ptr_eq(bundle, self)) {
            Some((_, plain)) => plain,
            None => Bytes::new(self.start(self.size + 1)?),
        };
        if plain.len() != self.size {
            return Err(Error::corrupt(PART, "its size is not the one that its header gives"));
        }
        *recent = Some((Arc::clone(self), plain.clone()));
        Ok(plain)
    }
}

/// Where the next bundle starts. A stream may spell out the signatures of what it holds, so a
/// plain bundle counts only where a linker would put it.
fn likely_end(bytes: &[u8]) -> u64 {
    const ALIGNMENT: usize = 4096;
    let end = memmem::find_iter(bytes, MAGIC).find(|&at| at > 0 && is_header(&bytes[at..])).unwrap_or(bytes.len());
    (0..end).step_by(ALIGNMENT).find(|&at| bytes[at..].starts_with(bundle::MAGIC)).unwrap_or(end) as u64
}

/// Four letters turn up by chance in a long stream, but hardly before two small numbers.
pub(super) fn is_header(bytes: &[u8]) -> bool {
    matches!(bytes.strip_prefix(MAGIC), Some([_, 0, _, 0, ..]))
}

fn zstd_start(mut stream: &[u8], length: usize) -> Result<Vec<u8>, ruzstd::decoding::errors::FrameDecoderError> {
    /// An empty last block, and room for a checksum.
    const END_OF_FRAME: &[u8] = &[1, 0, 0, 0, 0, 0, 0];
    let mut decoder = FrameDecoder::new();
    decoder.set_max_window_size(MAX_DECOMPRESSED);
    decoder.init(&mut stream)?;
    // The decoder holds back a window of output until its frame ends, and Clang makes the window
    // as large as the bundle. Ending the frame early is the way to see only the start.
    if !decoder.decode_blocks(stream, BlockDecodingStrategy::UptoBytes(length))? {
        decoder.decode_blocks(END_OF_FRAME, BlockDecodingStrategy::All)?;
    }
    Ok(decoder.collect().unwrap_or_default())
}
