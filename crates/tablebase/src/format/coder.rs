//! A binary arithmetic coder whose chances adapt.

/// The chance of a yes, in 65,536ths.
#[derive(Clone, Copy)]
pub struct Chance(pub u16);

/// Writes answers or reads them, so that one model serves both ways.
pub trait Coder {
    /// Gives the answer: the one given when writing, and the one found when reading.
    fn code(&mut self, chance: &mut Chance, answer: bool) -> bool;
}

/// The numbers that agree with every answer so far.
#[derive(Clone, Copy)]
struct Interval {
    low: u32,
    high: u32,
}

impl Interval {
    const WHOLE: Interval = Interval { low: 0, high: u32::MAX };

    /// The highest number that means yes.
    #[inline(always)]
    fn middle(self, Chance(chance): Chance) -> u32 {
        self.low + ((u64::from(self.high - self.low) * u64::from(chance)) >> 16) as u32
    }

    /// Keeps the part that means the answer, and moves the chance a 32nd of the way towards it.
    #[inline(always)]
    fn narrow(&mut self, middle: u32, Chance(chance): &mut Chance, answer: bool) {
        if answer {
            (self.high, *chance) = (middle, *chance + ((u16::MAX - *chance) >> 5));
        } else {
            (self.low, *chance) = (middle + 1, *chance - (*chance >> 5));
        }
    }

    /// Takes off the first byte, once all the numbers share it.
    #[inline(always)]
    fn shift(&mut self) -> Option<u8> {
        let byte = (self.low >> 24) as u8;
        ((self.low ^ self.high) >> 24 == 0).then(|| {
            *self = Interval { low: self.low << 8, high: self.high << 8 | 0xff };
            byte
        })
    }
}

pub struct Encoder {
    interval: Interval,
    bytes: Vec<u8>,
}

impl Encoder {
    pub fn new() -> Encoder {
        Encoder { interval: Interval::WHOLE, bytes: Vec::new() }
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.bytes.push((self.interval.high >> 24) as u8);
        self.bytes.shrink_to_fit();
        self.bytes
    }
}

impl Coder for Encoder {
    #[inline(always)]
    fn code(&mut self, chance: &mut Chance, answer: bool) -> bool {
        self.interval.narrow(self.interval.middle(*chance), chance, answer);
        while let Some(byte) = self.interval.shift() {
            self.bytes.push(byte);
        }
        answer
    }
}

pub struct Decoder<'a> {
    interval: Interval,
    number: u32,
    bytes: &'a [u8],
    /// It runs three ahead of what was written, with zeros past the end.
    read: usize,
}

impl<'a> Decoder<'a> {
    pub fn new(bytes: &'a [u8]) -> Decoder<'a> {
        let mut decoder = Decoder { interval: Interval::WHOLE, number: 0, bytes, read: 0 };
        (0..4).for_each(|_| decoder.read_byte());
        decoder
    }

    #[inline(always)]
    fn read_byte(&mut self) {
        self.number = self.number << 8 | u32::from(self.bytes.get(self.read).copied().unwrap_or(0));
        self.read += 1;
    }

    /// Whether the answers so far took exactly the bytes that there are.
    pub fn is_finished(&self) -> bool {
        self.read == self.bytes.len() + 3
    }
}

impl Coder for Decoder<'_> {
    #[inline(always)]
    fn code(&mut self, chance: &mut Chance, _answer: bool) -> bool {
        let middle = self.interval.middle(*chance);
        let answer = self.number <= middle;
        self.interval.narrow(middle, chance, answer);
        while self.interval.shift().is_some() {
            self.read_byte();
        }
        answer
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn answers_come_back_however_wrong_the_chances() {
        let mut random = fastrand::Rng::with_seed(5);
        for round in 0..300 {
            let (first, yeses) = (Chance([0, u16::MAX, random.u16(..)][round % 3]), random.u8(..));
            let answers: Vec<_> = (0..round * 7).map(|_| random.u8(..) < yeses).collect();
            let (mut encoder, mut chance) = (Encoder::new(), first);
            answers.iter().for_each(|&answer| _ = encoder.code(&mut chance, answer));
            let bytes = encoder.finish();
            let (mut decoder, mut chance) = (Decoder::new(&bytes), first);
            assert!(answers.iter().all(|&answer| decoder.code(&mut chance, false) == answer));
            assert!(decoder.is_finished());
        }
    }
}
