use crate::format::unpack_text;
use crate::genshin::data::Catalog;
use crate::genshin::error::GenshinError;
use crate::genshin::model::Inventory;
use crate::record::Located;
use crate::view::{Context, Game};
use crate::work::OutOfWork;

#[doc(hidden)]
pub struct Genshin;

impl Game for Genshin {
    type Error = GenshinError;
    type Data = Catalog;
    type Inventory = Inventory;

    fn read_data(text: &str) -> Option<&'static Catalog> {
        Catalog::install(text).then(Catalog::get)?
    }

    fn read_inventory(catalog: &'static Catalog, packed: &str) -> Option<Inventory> {
        Inventory::parse(catalog, &unpack_text(packed, Inventory::MAX_FILE_BYTES)?).ok()
    }
}

impl Context<'_, Genshin> {
    pub(super) fn catalog(&self) -> Result<&'static Catalog, Located<GenshinError>> {
        self.data.ok_or_else(|| Located::of_whole(GenshinError::NoGameData))
    }
}

pub(super) fn too_many_placements(_: OutOfWork) -> Located<GenshinError> {
    Located::of_whole(GenshinError::TooManyPlacements)
}
