//! Premultiplied alpha, in which a tolerance is measured. A nearly transparent pixel is then near a
//! transparent one, whatever its colour.

use std::collections::HashMap;

use gridwise::internal::{Kind, SampleType};

use crate::depth::Depth;
use crate::depth::Look;
use crate::model::{Model, visible};
use crate::raster::Raster;

/// From a plain model with straight alpha to one that holds the products, unrounded.
pub struct Premultiplied {
    straight: Depth,
    model: Model,
}

impl Premultiplied {
    pub fn of(straight: &Model) -> Self {
        let depth = match straight.depth {
            depth if depth.is_ordinary() => Depth::up_to(depth.white * depth.white),
            _ => Depth::of_type(SampleType { kind: Kind::Float, bytes: size_of::<f64>() }),
        };
        Self { straight: straight.depth, model: Model::plain(straight.channels(), depth) }
    }

    pub fn look(&self, [red, green, blue, alpha]: Look) -> Look {
        let depth = self.straight;
        [red, green, blue, depth.white].map(|level| match depth.is_ordinary() {
            true => level * alpha,
            false => (depth.unit(level) * depth.unit(alpha)).to_bits(),
        })
    }

    /// A distance between straight samples, as one between products.
    pub fn distance(&self, straight: f64) -> f64 {
        let white = self.straight.sample_type.value(self.straight.white);
        if self.straight.is_ordinary() { straight * white } else { straight / white }
    }

    pub fn raster(&self, straight: &Raster) -> Raster {
        straight.map(self.model.clone(), |model, from, to| {
            model.store(self.look(straight.model.look(from, self.straight)), model.depth, to);
        })
    }

    /// The reverse of [`look`](Self::look), but for rounding.
    fn divided(&self, products: Look) -> Look {
        let [red, green, blue, alpha] = products.map(|level| self.model.depth.unit(level));
        let [red, green, blue] = [red, green, blue].map(|level| level / alpha);
        visible([red, green, blue, alpha].map(|unit| self.straight.nearest(unit)))
    }

    /// Gives each `changed` pixel of `straight` the look that it has in `products`: one of `looks`,
    /// or else a blend.
    pub fn copy_back(
        &self,
        (products, changed): (&Raster, &[bool]),
        looks: impl Iterator<Item = Look>,
        straight: &mut Raster,
    ) {
        let by_product: HashMap<Look, Look> = looks.map(|look| (self.look(look), look)).collect();
        let model = straight.model.clone();
        let pixels = straight.pixels_mut().zip(products.pixels()).zip(changed);
        for ((pixel, product), _) in pixels.filter(|(_, changed)| **changed) {
            let product = self.model.look(product, self.model.depth);
            let look = by_product.get(&product).copied().unwrap_or_else(|| self.divided(product));
            model.store(look, model.depth, pixel);
        }
    }
}
