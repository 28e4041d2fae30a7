/// Declares an enum whose variants have fixed ids in links, files and JSON.
macro_rules! choice {
    ($(#[$meta:meta])* $vis:vis enum $name:ident { $($(#[$note:meta])* $variant:ident = $id:literal,)+ }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize, serde::Deserialize)]
        $vis enum $name {
            $($(#[$note])* #[serde(rename = $id)] $variant,)+
        }

        impl $crate::record::Choice for $name {
            fn all() -> Vec<Self> {
                vec![$(Self::$variant),+]
            }

            fn id(self) -> &'static str {
                match self {
                    $(Self::$variant => $id,)+
                }
            }
        }
    };
}

/// A field's `Path`, from keys and places in lists: `path!["options", 2, "name"]`.
macro_rules! path {
    ($($segment:expr),+) => {
        $crate::record::Path::from_iter([$($crate::record::Segment::from($segment)),+])
    };
}

/// Parses a file of `static/data` that is compiled into the program.
macro_rules! embedded {
    ($file:literal) => {
        $crate::encoding::parse_embedded(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../static/data/",
            $file
        )))
    };
}
