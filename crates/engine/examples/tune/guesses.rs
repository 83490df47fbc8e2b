//! Where tuning starts, and what it falls back on where games say little: a club player's rules of thumb.

use tabuleiro_engine::chess::eval::terms::*;

use crate::Weights;

pub(crate) fn weights() -> Weights {
    let mut weights = vec![[0.0; 2]; COUNT];
    let mut set = |term: usize, length: usize, value: &dyn Fn(f32) -> [f32; 2]| {
        for index in 0..length {
            weights[term + index] = value(index as f32);
        }
    };
    set(MATERIAL, 5, &|role| {
        [[80.0, 110.0], [330.0, 350.0], [340.0, 370.0], [450.0, 620.0], [950.0, 1150.0]][role as usize]
    });
    // Knights, bishops and the endgame king like the centre. The middlegame king likes home.
    let centrality = |rank: f32| 3.5 - (rank - 3.5).abs();
    set(FILE, 4, &|file| [5.0 * file, 0.0]);
    set(FILE + 4, 4, &|file| [10.0 * file - 20.0; 2]);
    set(RANK + 8, 8, &|rank| [10.0 * centrality(rank) - 20.0; 2]);
    set(RANK + 16, 8, &|rank| [4.0 * centrality(rank) - 8.0; 2]);
    set(RANK + 40, 8, &|rank| [-20.0 * rank.min(3.0), 12.0 * centrality(rank)]);
    set(FILE + 20, 4, &|file| [if file == 1.0 { 25.0 } else { 0.0 }, 10.0 * file]);
    set(MOBILITY + 1, 4, &|role| [5.0 - role, 5.0 - role / 2.0]);
    set(CRAMPED + 4, 16, &|index| [5.0 * (index % 4.0) - 20.0; 2]);
    set(TEMPO, 1, &|_| [15.0; 2]);

    set(ISOLATED_PAWN, 4, &|_| [-7.0, -10.0]);
    set(PAWN_BESIDE_PAWN, 16, &|rank| [(rank % 8.0).powi(2); 2]);
    set(PASSED_PAWN, 7, &|rank| [rank.powi(3) / 3.0, rank.powi(3) / 2.0]);
    set(PASSER_CAN_STEP, 16, &|rank| [0.0, (rank % 8.0).powi(2)]);
    set(PASSER_OWN_KING, 7, &|rank| [0.0, -2.0 * rank]);
    set(PASSER_ENEMY_KING, 7, &|rank| [0.0, 4.0 * rank]);
    set(PASSER_OUTRUNS_KING, 1, &|_| [0.0, 200.0]);

    set(BISHOP_PAIR, 1, &|_| [25.0, 50.0]);
    set(BISHOP_PAWNS, 2, &|_| [-2.0, -4.0]);
    set(OUTPOST, 2, &|_| [20.0, 10.0]);
    set(ROOK_FILE, 2, &|open| [12.0 + 15.0 * open, 5.0]);
    set(SHELTER, 10, &|gap| [[-20.0, 12.0, 4.0, -5.0, -10.0][gap as usize % 5], 0.0]);
    set(KING_EXPOSURE, 1, &|_| [-4.0, 0.0]);
    set(KING_ZONE_ATTACK + 1, 4, &|_| [4.0, 0.0]);
    set(KING_ATTACKERS + 5, 5, &|count| [6.0 * count * (count - 1.0), 0.0]);
    set(KING_WEAK_SQUARES, 5, &|count| [15.0 * count, 0.0]);
    set(SAFE_CHECK + 1, 4, &|_| [35.0, 10.0]);
    // A threat counts when the victim is worth more than the attacker.
    set(THREAT, 30, &|index| [if index % 5.0 >= [1.0, 3.0, 4.0][index as usize % 15 / 5] { 40.0 } else { 5.0 }; 2]);
    set(HANGING, 4, &|_| [10.0, 15.0]);
    set(PAWN_PUSH_THREAT, 1, &|_| [12.0; 2]);
    weights
}
