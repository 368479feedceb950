//! `<DataFormat>`, under the names that the built-in specs use: `FMT_NUM_PK2_F16` is `f16x2`.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Node, Result, encodings};
use crate::spec::{DataFormat, Numeric};

/// The format of a mask with a bit for each lane. AMD gives it 64 bits whatever the wave size.
pub(crate) const LANE_MASK: &str = "FMT_NUM_M64";

/// By AMD's name.
pub(super) type Formats = BTreeMap<String, Arc<DataFormat>>;

pub(super) fn read(isa: Node) -> Result<Formats> {
    let entry = |node: Node| {
        let name = node.required("DataFormatName")?.name()?;
        let format = Arc::new(format(node, &name));
        Ok((name.into_owned(), format))
    };
    isa.members("DataFormats", "DataFormat").map(entry).collect()
}

fn format(node: Node, name: &str) -> DataFormat {
    let number = |tag| node.child(tag).and_then(|child| child.number::<u32>().ok());
    let count = number("ComponentCount").unwrap_or(1).max(1);
    let short = name.trim_start_matches("FMT_").trim_start_matches("NUM_").to_ascii_lowercase();
    let element = short.strip_prefix(&format!("pk{count}_")).map(str::to_owned);
    let element_bits = if name == LANE_MASK { 0 } else { number("BitCount").unwrap_or(0) / count };
    // A descriptor's one field is wider than a field can be, and says nothing that the format's width does not.
    let fields = node.child("DataAttributes").into_iter().flat_map(|it| it.members("BitMap", "Field"));
    DataFormat {
        name: element.as_ref().map_or(short.clone(), |element| format!("{element}x{count}")).into(),
        numeric: match element_bits {
            _ if node.label("DataType") != "float" => Numeric::Integer,
            16 if short.ends_with("bf16") => Numeric::BrainFloat,
            16 | 32 | 64 => Numeric::Float,
            _ => Numeric::Integer,
        },
        element: element.unwrap_or(short).into(),
        element_bits,
        count,
        fields: fields.filter_map(|field| encodings::field(field).ok()).collect(),
        description: node.description().into(),
    }
}
