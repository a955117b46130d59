use std::ops::Range;

pub(super) const MAX_NAME_BYTES: usize = 200;
const USUAL_NAME_BYTES: usize = 12;

/// The names of the cities, end to end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Names {
    text: String,
    /// Where each name begins, and where the last one ends.
    starts: Vec<u32>,
}

impl Names {
    pub fn with_capacity(cities: usize) -> Self {
        let mut starts = Vec::with_capacity(cities + 1);
        starts.push(0);
        Self { text: String::with_capacity(cities * USUAL_NAME_BYTES), starts }
    }

    /// Adds a name, and returns its city.
    #[inline]
    pub fn push(&mut self, name: &str) -> u32 {
        self.text.push_str(name);
        self.starts.push(self.text.len() as u32);
        self.count() as u32 - 1
    }

    pub fn count(&self) -> usize {
        self.starts.len() - 1
    }

    #[inline]
    pub fn get(&self, city: u32) -> &str {
        &self.text[self.span(city)]
    }

    /// Whether the city's name is these very bytes of the text.
    #[inline]
    pub fn is_spelt(&self, city: u32, text: &[u8], there: Range<usize>) -> bool {
        let (names, own) = (self.text.as_bytes(), self.span(city));
        match (names[own.start..].first_chunk(), text[there.start..].first_chunk()) {
            // One comparison of fixed size needs no call, and no branch on the length.
            (Some(&a), Some(&b)) if own.len() <= 16 => {
                let alike =
                    (u128::from_le_bytes(a) ^ u128::from_le_bytes(b)).trailing_zeros() as usize / 8;
                (own.len() == there.len()) & (alike >= own.len())
            }
            _ => names[own] == text[there],
        }
    }

    #[inline(always)]
    pub fn append(&self, city: u32, out: &mut Vec<u8>) {
        let span = self.span(city);
        match self.text.as_bytes()[span.start..].first_chunk::<32>() {
            // A copy of fixed size, trimmed afterwards, needs no call.
            Some(padded) if span.len() <= padded.len() => {
                out.extend_from_slice(padded);
                out.truncate(out.len() - padded.len() + span.len());
            }
            _ => out.extend_from_slice(self.text[span].as_bytes()),
        }
    }

    #[inline]
    fn span(&self, city: u32) -> Range<usize> {
        self.starts[city as usize] as usize..self.starts[city as usize + 1] as usize
    }
}
