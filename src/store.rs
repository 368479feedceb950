//! The user's copies of AMD's files. Each is kept unchanged as `ID.xml`, with its [`Quotes`] beside it.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::catalog::Catalog;
use crate::load::amd::{self, Quotes, Spec};

/// The most XML files in one zip or folder.
const MAX_FILES: usize = 256;
/// The most that they may come to. AMD's whole release is about a quarter of this.
const MAX_TOTAL: usize = 512 << 20;

/// The folder of imported files.
pub struct Store {
    folder: PathBuf,
}

/// What an import did.
#[derive(Default)]
pub struct Report {
    /// The ids of the files that it kept.
    pub ids: Vec<String>,
    /// The entries of those files that do not load, and the XML files that are not specifications.
    pub skipped: Vec<amd::Error>,
}

/// A file that has loaded and is yet to be kept.
struct Checked {
    id: String,
    origin: String,
    xml: Vec<u8>,
    quotes: String,
}

impl Store {
    /// The one in the user's data directory, if they have a home.
    pub fn of_user() -> Option<Self> {
        Some(Self { folder: etcetera::choose_base_strategy().ok()?.data_dir().join("isascope").join("specs") })
    }

    /// Where it is. It need not exist.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Where the file with this id is.
    pub fn path(&self, id: &str) -> PathBuf {
        self.folder.join(format!("{id}.xml"))
    }

    /// The ids of its files, sorted.
    pub fn ids(&self) -> Vec<String> {
        let names = fs::read_dir(&self.folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
        let mut ids: Vec<_> = names.filter_map(|name| Some(name.to_str()?.strip_suffix(".xml")?.to_owned())).collect();
        ids.sort();
        ids
    }

    /// The id of the file called `name`, in any letter case.
    pub fn find(&self, name: &str) -> Option<String> {
        self.ids().into_iter().find(|id| id.eq_ignore_ascii_case(name))
    }

    /// Keeps the specifications in `sources`, each a zip, a folder or a file, unless any of them fails to load.
    pub fn import(&self, sources: &[PathBuf]) -> Result<Report> {
        let (catalog, mut checked, mut report) = (Catalog::builtin(), Vec::<Checked>::new(), Report::default());
        for source in sources {
            let before = checked.len();
            each_file(source, &mut |origin, xml, is_alone| {
                let spec = match Spec::parse(&origin, &xml) {
                    Err(error) if error.is_other_document && !is_alone => {
                        report.skipped.push(error);
                        return Ok(());
                    }
                    spec => spec?,
                };
                let id = catalog.id_of(&spec);
                if let Some(other) = checked.iter().find(|other| other.id == id) {
                    bail!("{} and {origin} both describe {}; import one of them", other.origin, spec.architecture);
                }
                checked.push(Checked { id, origin, xml, quotes: Quotes::extract(&spec) });
                report.skipped.extend(spec.skipped);
                Ok(())
            })?;
            ensure!(checked.len() > before, "{} holds no ISA specification", source.display());
        }
        self.keep(&checked).with_context(|| self.folder.display().to_string())?;
        report.ids = checked.into_iter().map(|file| file.id).collect();
        Ok(report)
    }

    /// Writes everything before it renames anything, so that a full disk changes nothing and no reader sees half a file.
    fn keep(&self, files: &[Checked]) -> io::Result<()> {
        fs::create_dir_all(&self.folder)?;
        let mut staged = Vec::new();
        for Checked { id, xml, quotes, .. } in files {
            for (path, bytes) in [(Quotes::of(&self.folder, id).path(), quotes.as_bytes()), (&self.path(id), xml)] {
                let mut file = NamedTempFile::new_in(&self.folder)?;
                file.write_all(bytes)?;
                file.as_file().sync_all()?;
                staged.push((file.into_temp_path(), path.to_owned()));
            }
        }
        staged.into_iter().try_for_each(|(file, path)| Ok(file.persist(path)?))
    }

    /// Deletes the file with one of the [`ids`](Self::ids).
    pub fn remove(&self, id: &str) -> Result<()> {
        let path = self.path(id);
        fs::remove_file(&path).with_context(|| path.display().to_string())?;
        match fs::remove_file(Quotes::of(&self.folder, id).path()) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error.into()),
            _ => Ok(()),
        }
    }
}

/// Whether a file in a zip or folder may be a specification. macOS adds hidden twins to the zips that it makes.
fn is_candidate(name: &str) -> bool {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default();
    name.to_ascii_lowercase().ends_with(".xml") && !name.starts_with('.')
}

/// Gives `take` the name and contents of each XML file in `source`, and whether `source` is that file itself.
fn each_file(source: &Path, take: &mut impl FnMut(String, Vec<u8>, bool) -> Result<()>) -> Result<()> {
    let name = source.display().to_string();
    let (mut files, mut total) = (0, 0);
    let mut offer = |origin: String, bytes: io::Result<Vec<u8>>, is_alone| {
        let bytes = bytes.with_context(|| origin.clone())?;
        (files, total) = (files + 1, total + bytes.len());
        ensure!(files <= MAX_FILES, "{name} holds more than {MAX_FILES} XML files");
        ensure!(total <= MAX_TOTAL, "{name} holds more than {} MiB of XML", MAX_TOTAL >> 20);
        take(origin, bytes, is_alone)
    };
    let located = |error: io::Error| anyhow!("{name}: {error}");
    if source.is_dir() {
        let entries = fs::read_dir(source).map_err(located)?.map(|entry| Ok(entry?.path()));
        let mut paths = entries.collect::<io::Result<Vec<_>>>().map_err(located)?;
        paths.retain(|path| is_candidate(&path.to_string_lossy()) && path.is_file());
        paths.sort();
        return paths.iter().try_for_each(|path| {
            offer(path.display().to_string(), File::open(path).and_then(|file| amd::read_limited(file, 0)), false)
        });
    }
    let (mut file, mut magic) = (File::open(source).map_err(located)?, Vec::new());
    (&mut file).take(2).read_to_end(&mut magic).map_err(located)?;
    if magic != b"PK" {
        let size = file.metadata().map_err(located)?.len();
        return offer(name.clone(), amd::read_limited(magic.chain(file), size), true);
    }
    let mut zip = zip::ZipArchive::new(io::BufReader::new(file)).with_context(|| name.clone())?;
    for index in 0..zip.len() {
        // An entry's name is only ever shown. What is kept is named after its architecture.
        let entry = zip.name_for_index(index).transpose().with_context(|| name.clone())?;
        let Some(entry) = entry.filter(|entry| is_candidate(entry)) else { continue };
        let origin = format!("{name}:{entry}");
        let entry = zip.by_index(index).with_context(|| origin.clone())?;
        let size = entry.size();
        offer(origin, amd::read_limited(entry, size), false)?;
    }
    Ok(())
}
