//! How the files of `--spec`, and the imported ones, join the catalogue.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{Options, Output};
use crate::catalog::{Catalog, FILE_SUFFIX};
use crate::load::amd::{self, Spec};
use crate::store::Store;

/// How many skipped entries are named before the rest are only counted; `--json` names them all.
const SKIPS_SHOWN: usize = 50;

pub fn report_skips(skipped: &[amd::Error], options: &Options, out: &mut Output) {
    let shown = if options.json { skipped.len() } else { skipped.len().min(SKIPS_SHOWN) };
    skipped[..shown].iter().for_each(|skip| out.message(skip));
    if shown < skipped.len() {
        out.message(format_args!("and {} more; --json names them all", skipped.len() - shown));
    }
}

/// The built-in architectures, and the files that the command line asks for. Each of `options.arch` and `names` that
/// stands for a file becomes that file's id.
pub fn catalog(options: &mut Options, names: &mut [String], out: &mut Output) -> Result<Catalog> {
    let mut files = Files { catalog: Catalog::builtin(), store: Store::of_user(), loaded: Vec::new() };
    if let Some(store) = &files.store {
        files.catalog.quote_from(store.folder());
    }
    let mut skipped = Vec::new();
    for path in &options.spec {
        files.load(path, &mut skipped)?;
    }
    let mut arch = options.arch.take().filter(|name| !name.is_empty());
    match (&mut arch, &files.loaded[..]) {
        (None, [(_, only)]) => arch = Some(only.clone()),
        // Whoever gives a file and names its family means the file.
        (Some(name), [_, ..]) => {
            let twin = files.catalog.find(name).map(|it| format!("{}{FILE_SUFFIX}", it.architecture.id));
            *name = twin.ok().filter(|twin| files.catalog.find(twin).is_ok()).unwrap_or(name.clone());
        }
        _ => {}
    }
    if arch.is_none() && names.is_empty() {
        files.load_new_architectures(&mut skipped);
    }
    for name in arch.iter_mut().chain(names) {
        files.resolve(name, &mut skipped)?;
    }
    options.arch = arch;
    report_skips(&skipped, options, out);
    Ok(files.catalog)
}

struct Files {
    catalog: Catalog,
    store: Option<Store>,
    /// With their ids.
    loaded: Vec<(PathBuf, String)>,
}

impl Files {
    /// Adds the file at `path`, once, and gives its id.
    fn load(&mut self, path: &Path, skipped: &mut Vec<amd::Error>) -> Result<String, amd::Error> {
        if let Some((_, id)) = self.loaded.iter().find(|(known, _)| known == path) {
            return Ok(id.clone());
        }
        let mut spec = Spec::open(path)?;
        skipped.append(&mut spec.skipped);
        let id = self.catalog.add_spec(spec).architecture.id.to_string();
        self.loaded.push((path.to_owned(), id.clone()));
        Ok(id)
    }

    /// Adds the imported files for which nothing is built in. The others wait to be named, as loading takes time.
    fn load_new_architectures(&mut self, skipped: &mut Vec<amd::Error>) {
        let Some(store) = &self.store else { return };
        let ids = store.ids().into_iter().filter(|id| !id.ends_with(FILE_SUFFIX));
        for path in ids.map(|id| store.path(&id)).collect::<Vec<_>>() {
            // The import reported what it skipped, and a damaged file must not stop its own removal.
            skipped.extend(self.load(&path, &mut Vec::new()).err());
        }
    }

    /// Loads the XML file or imported file that `name` stands for, if it does, and makes `name` its id.
    fn resolve(&mut self, name: &mut String, skipped: &mut Vec<amd::Error>) -> Result<()> {
        if name.to_ascii_lowercase().ends_with(".xml") {
            *name = self.load(Path::new(name), skipped)?;
        } else if let Some(store) = self.store.as_ref().filter(|_| self.catalog.find(name).is_err())
            && let Some(id) = store.find(name)
        {
            *name = self.load(&store.path(&id), &mut Vec::new())?;
        }
        Ok(())
    }
}
