//! A position is a placement, which says where the six pieces stand, and a colouring, whose bit n is the team of the
//! n-th piece in the order of their squares.
//!
//! Turning or mirroring the board changes nothing in Cruzes, so only one of each placement's eight images is kept.

pub(super) const COLOURINGS: usize = 64;

/// Six squares, each numbered rank × 5 + file.
pub(super) type Squares = [u8; 6];

/// The placements that are the least of their images, as sets of squares, in order.
pub(super) struct Placements(Vec<u32>);

static SYMMETRIES: [[u8; 25]; 8] = {
    let mut table = [[0; 25]; 8];
    let mut n = 0;
    while n < 8 * 25 {
        let symmetry = n / 25;
        let square = (n % 25) as u8;
        let file = if symmetry & 1 == 0 { square % 5 } else { 4 - square % 5 };
        let rank = if symmetry & 2 == 0 { square / 5 } else { 4 - square / 5 };
        table[symmetry][n % 25] = if symmetry & 4 == 0 { rank * 5 + file } else { file * 5 + rank };
        n += 1;
    }
    table
};

fn images(squares: Squares) -> [u32; 8] {
    SYMMETRIES.each_ref().map(|symmetry| squares.iter().map(|&square| 1 << symmetry[usize::from(square)]).sum())
}

fn squares_of(mut set: u32) -> Squares {
    std::array::from_fn(|_| {
        let lowest = set.trailing_zeros() as u8;
        set &= set - 1;
        lowest
    })
}

/// The next larger number with as many bits set.
fn next_set(set: u32) -> u32 {
    let carried = set + (1 << set.trailing_zeros());
    carried | (set ^ carried) >> (set.trailing_zeros() + 2)
}

impl Placements {
    pub(super) fn new() -> Placements {
        let all = std::iter::successors(Some(0b11_1111), |&set| Some(next_set(set)).filter(|&next| next < 1 << 25));
        Placements(all.filter(|&set| images(squares_of(set)).iter().all(|&image| set <= image)).collect())
    }

    pub(super) fn len(&self) -> usize {
        self.0.len()
    }

    pub(super) fn squares(&self, placement: usize) -> Squares {
        squares_of(self.0[placement])
    }

    /// How many different placements this one stands for.
    pub(super) fn images(&self, placement: usize) -> u32 {
        8 / images(self.squares(placement)).iter().filter(|&&image| image == self.0[placement]).count() as u32
    }

    /// The placement that stands for these squares, and each piece's place in it.
    pub(super) fn find(&self, squares: Squares) -> (usize, [u8; 6]) {
        let (least, symmetry) =
            images(squares).into_iter().zip(&SYMMETRIES).min_by_key(|&(image, _)| image).unwrap_or((0, &SYMMETRIES[0]));
        let place = |square: u8| (least & ((1 << symmetry[usize::from(square)]) - 1)).count_ones() as u8;
        (self.0.partition_point(|&set| set < least), squares.map(place))
    }
}

/// The index of a position's value in the solution.
pub(super) fn index(placement: usize, turn: usize, colouring: u8) -> usize {
    (placement * 2 + turn) * COLOURINGS + usize::from(colouring)
}
