//! Any bytes as a code object, a bundle or a host file, listed in full.

#![no_main]

use std::hint::black_box;

use isascope::Target;
use isascope::input::file::{self, Contents};
use isascope::listing::{Build, Function, Listing, Mix};
use isascope_fuzz::{CATALOG, check_text};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let entries = match file::read(input.to_vec()) {
        Ok(Contents::Objects(entries)) => entries,
        Ok(_) => return,
        Err(error) => return check_text(error),
    };
    for build in Build::all(&CATALOG, entries) {
        check_text(&build.name);
        let target = build.target.or(CATALOG.targets().next()).unwrap();
        for object in build.objects().filter_map(|object| object.map_err(check_text).ok()) {
            let covered: usize = Function::covering(&object).map(|function| list(function, target)).sum();
            assert_eq!(covered, object.sections().iter().map(|section| section.bytes.len()).sum());
            for function in Function::all_in(&object) {
                check_text(function.demangled());
                function.resources().map_err(check_text).ok();
                assert_eq!(function.bytes().len(), list(function.clone(), target));
            }
        }
    }
});

/// Goes through a function's rows, and gives the number of bytes in them.
fn list(function: Function, target: Target) -> usize {
    let listing = Listing::new(function, target, None);
    black_box(listing.rows().map(|row| row.decoded).collect::<Mix>().groups());
    let mut covered = 0;
    for row in listing.rows() {
        assert_eq!(
            listing.row(covered).map(|same| (same.address, same.decoded.size)),
            Some((row.address, row.decoded.size))
        );
        listing.label_of(&row).into_iter().chain(listing.branch_label(&row)).for_each(check_text);
        covered += row.decoded.size;
    }
    covered
}
