//! Short lists: without repeats, by key, and in words.

/// The items in order, without repeats. It is for short lists.
pub fn distinct<T: PartialEq>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut seen = Vec::new();
    for item in items {
        if !seen.contains(&item) {
            seen.push(item);
        }
    }
    seen
}

/// The items by key, in the order in which the keys first appear. It is for few keys.
pub fn grouped<K: PartialEq, T>(items: impl IntoIterator<Item = (K, T)>) -> Vec<(K, Vec<T>)> {
    let mut groups: Vec<(K, Vec<T>)> = Vec::new();
    for (key, item) in items {
        match groups.iter_mut().rev().find(|(known, _)| *known == key) {
            Some((_, group)) => group.push(item),
            None => groups.push((key, vec![item])),
        }
    }
    groups
}

/// The first item with each key. It is for few keys.
pub fn firsts<K: PartialEq, T>(items: impl IntoIterator<Item = (K, T)>) -> impl Iterator<Item = T> {
    let mut seen = Vec::new();
    items.into_iter().filter_map(move |(key, item)| {
        (!seen.contains(&key)).then(|| {
            seen.push(key);
            item
        })
    })
}

/// `a`, `a or b`, `a, b or c`.
pub fn listed(items: &[String], conjunction: &str) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}
