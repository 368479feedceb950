//! AMD GPU instruction sets: browse, decode, assemble and compare.
