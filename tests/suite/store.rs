//! `--spec` and `specs`, through the real binary with a data directory of its own.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use zip::write::SimpleFileOptions;

use crate::amd::{TERMS, TREES};

/// A home with the two fixtures in its working directory.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(TempDir::new().unwrap());
        home.write("trees.xml", TREES);
        home.write("terms.xml", TERMS);
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::write(self.path(name), text).unwrap();
    }

    fn zip(&self, name: &str, entries: &[(&str, &str)]) {
        let mut zip = zip::ZipWriter::new(fs::File::create(self.path(name)).unwrap());
        for (name, text) in entries {
            zip.start_file(*name, SimpleFileOptions::default().compression_level(Some(1))).unwrap();
            zip.write_all(text.as_bytes()).unwrap();
        }
        zip.finish().unwrap();
    }

    /// Checks the exit status, and gives standard output followed by standard error.
    fn run(&self, status: i32, arguments: &str) -> String {
        let mut command = Command::new(env!("CARGO_BIN_EXE_isascope"));
        command.args(arguments.split(' ')).current_dir(self.0.path());
        let output = command.env("XDG_DATA_HOME", self.path("data")).env("ISASCOPE_ARCH", "gcn1").output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert_eq!(output.status.code(), Some(status), "{arguments}: {text}");
        text
    }

    #[track_caller]
    fn says(&self, status: i32, arguments: &str, expected: &str) {
        let text = self.run(status, arguments);
        assert!(text.contains(expected), "{arguments}: {text}");
    }

    fn kept(&self) -> Vec<(String, Vec<u8>)> {
        let read = |path: &Path| (path.file_name().unwrap().to_string_lossy().into_owned(), fs::read(path).unwrap());
        let entries = fs::read_dir(self.path("data/isascope/specs")).unwrap();
        let mut files: Vec<_> = entries.map(|entry| read(&entry.unwrap().path())).collect();
        files.sort();
        files
    }
}

#[test]
fn a_spec_is_an_architecture_for_every_command() {
    let home = Home::new();
    home.says(0, "decode --spec trees.xml BF8C0F70", "s_waitcnt vm(0) exp(7) lgkm(15)");
    home.says(0, "--spec trees.xml --spec terms.xml decode -a cdna4 BF8C0F70", "s_waitcnt vm(0)");
    home.says(0, "decode --spec trees.xml --spec terms.xml -a rdna9 BE80007D", "s_mov_b32 s0, m0");
    home.says(0, "decode -a terms.xml BE80007D", "s_mov_b32 s0, m0");
    home.says(0, "show --spec trees.xml v_plus_f32", "Sums two floats & rounds.");
    home.says(0, "list --spec terms.xml dual", "v_dual_mov_b32");
    home.says(0, "asm --spec trees.xml --json s_branch\t3", "030082bf");
    home.says(0, "compare cdna4 cdna4-xml --spec trees.xml s_endpgm --json", "removed");
    home.says(2, "decode --spec absent.xml 0", "absent.xml: ");
    home.write("odd.xml", &TREES.replace(">12</Opcode>", ">200</Opcode>"));
    home.says(0, "decode --spec odd.xml BF820000", "skipped S_WAITCNT");
}

#[test]
fn imported_files_are_kept_unchanged_quoted_and_removed() {
    let home = Home::new();
    let entries =
        [("../up.xml", TREES), ("isa/b.XML", TERMS), ("more.xml", "<IsaAdditions/>"), ("._b.xml", "\0"), ("a.txt", "")];
    home.zip("amd.zip", &entries);
    home.says(0, "specs import amd.zip", "amd.zip:more.xml:1: <IsaAdditions>");
    let kept = home.kept();
    assert_eq!(
        kept.iter().map(|(name, _)| name).collect::<Vec<_>>(),
        ["cdna4-xml.txt", "cdna4-xml.xml", "rdna9.txt", "rdna9.xml"]
    );
    assert_eq!((&kept[1].1[..], &kept[3].1[..]), (TREES.as_bytes(), TERMS.as_bytes()));
    home.says(
        0,
        "specs list --json",
        r#""id":"rdna9","architecture":"AMD RDNA 9","schema":"1.2.0","date":"2025-01-02","instructions":6"#,
    );

    let quote = "AMD's description\nSums two floats & rounds.\nNo more.\nFrom the machine-readable ISA for AMD CDNA 4. A test fixture.";
    home.says(0, "show -a gfx950 v_add_f32", quote);
    home.says(0, "show -a cdna4 VOP2", "Two sources and a result.");
    assert!(!home.run(0, "show -a cdna3 v_add_f32").contains("AMD's description"));
    home.says(0, "decode -a cdna4 BF8C0F70", "s_waitcnt vmcnt(0)");
    home.says(0, "decode -a cdna4-xml BF8C0F70", "s_waitcnt vm(0)");
    home.says(0, "decode -a rdna9 BE80007D", "s_mov_b32 s0, m0");
    home.says(0, "archs --arch=", "rdna9");
    home.says(0, "compare cdna4 cdna4-xml s_endpgm --json", "removed");

    home.says(1, "specs remove ../../../trees", "is not imported");
    home.says(0, "specs remove cdna4", "removed cdna4-xml");
    assert!(!home.run(0, "show -a cdna4 v_add_f32").contains("AMD's description"));
    home.says(0, "specs import .", "cdna4-xml");
    assert_eq!(home.kept(), kept);
    home.run(0, "specs remove --all");
    assert_eq!(home.kept(), []);
}

#[test]
fn a_failed_import_changes_nothing() {
    let home = Home::new();
    home.zip("cut.zip", &[("a.xml", TERMS), ("b.xml", &TREES[..5000])]);
    home.zip("twice.zip", &[("a.xml", TERMS), ("b.xml", TERMS)]);
    home.zip("empty.zip", &[("a.txt", "")]);
    home.zip("large.zip", &[("a.xml", &" ".repeat((64 << 20) + 1))]);
    home.write("other.xml", "<IsaAdditions/>");
    home.write("broken.zip", "PK\x03\x04");
    let fail = || {
        home.says(2, "specs import cut.zip", "cut.zip:b.xml:");
        home.says(2, "specs import twice.zip", "both describe AMD RDNA 9");
        home.says(2, "specs import terms.xml empty.zip", "empty.zip holds no ISA specification");
        home.says(2, "specs import large.zip", "large.zip:a.xml: a specification has at most 64 MiB");
        home.says(2, "specs import other.xml", "not an ISA specification");
        home.says(2, "specs import broken.zip", "broken.zip: ");
    };
    fail();
    assert!(!home.path("data").exists());
    home.run(0, "specs import trees.xml");
    let before = home.kept();
    fail();
    assert_eq!(home.kept(), before);
}

#[test]
fn an_export_agrees_with_its_source() {
    let home = Home::new();
    home.write("gcn1.xml", &home.run(0, "specs export"));
    assert_eq!(home.run(0, "compare gcn1 gcn1.xml --json"), "");
}
