//! Many games at once on a server of our own, on loopback. It stops by itself after about two minutes.
//!
//! Each row has every game make a move at a fixed pace, and times the move from its sender to the opponent. The peer
//! is the disk: a bare write and sync in the same folder, which no saved move can beat.

use std::{
    fs::File,
    io::{BufRead, Write},
    process::{Command, Stdio},
    sync::Arc,
    time::Duration,
};

use tokio::{
    io::{AsyncBufReadExt, AsyncWriteExt, BufReader},
    net::TcpStream,
    sync::Semaphore,
    task::JoinSet,
    time::{Instant, sleep_until, timeout},
};

const MOVES: [&str; 10] = ["e2e4", "e7e5", "g1f3", "b8c6", "f1b5", "a7a6", "b5a4", "g8f6", "e1g1", "f8e7"];
/// Games, and milliseconds between moves. With no pause, the rate is the one at which the server saturates.
const ROWS: [(u32, u64); 5] = [(500, 2000), (5000, 2000), (5000, 1000), (5000, 500), (5000, 0)];

type Link = BufReader<TcpStream>;

async fn send(link: &mut Link, request: String) {
    link.write_all((request + "\n").as_bytes()).await.unwrap();
}

/// Looks for text instead of parsing JSON, to leave the processor to the server.
async fn until(link: &mut Link, text: &str) -> String {
    loop {
        let mut line = String::new();
        assert!(link.read_line(&mut line).await.unwrap() > 0 && !line.contains(r#""type":"error""#), "{line}");
        if line.contains(text) {
            return line;
        }
    }
}

async fn seat_two(port: u16, door: Arc<Semaphore>) -> [Link; 2] {
    let _turn = door.acquire().await;
    let connect = || async { BufReader::with_capacity(4096, TcpStream::connect(("127.0.0.1", port)).await.unwrap()) };
    let mut links = [connect().await, connect().await];
    send(&mut links[0], r#"{"type":"create","game":"chess"}"#.into()).await;
    let seat: serde_json::Value = serde_json::from_str(&until(&mut links[0], r#""seat""#).await).unwrap();
    send(&mut links[1], format!(r#"{{"type":"join","code":{}}}"#, seat["code"])).await;
    for link in &mut links {
        until(link, r#""playing""#).await;
    }
    links
}

async fn play(mut links: [Link; 2], start: Instant, pace: Duration) -> (Vec<Duration>, [Link; 2]) {
    let mut delays = Vec::new();
    for (ply, text) in MOVES.iter().enumerate() {
        sleep_until(start + pace * ply as u32).await;
        let sent = Instant::now();
        send(&mut links[ply % 2], format!(r#"{{"type":"move","move":"{text}"}}"#)).await;
        until(&mut links[1 - ply % 2], &format!(r#""ply":{},"#, ply + 1)).await;
        delays.push(sent.elapsed());
    }
    (delays, links)
}

/// Every move's delay in order, and the moves made in a second.
async fn crowd(port: u16, games: u32, pace: Duration) -> (Vec<Duration>, f64) {
    let door = Arc::new(Semaphore::new(50));
    let tables = JoinSet::from_iter((0..games).map(|_| seat_two(port, Arc::clone(&door)))).join_all().await;
    let start = Instant::now();
    let playing = tables.into_iter().zip(0..).map(|(links, n)| play(links, start + pace * n / games, pace));
    let played = JoinSet::from_iter(playing).join_all().await;
    let seconds = start.elapsed().as_secs_f64();
    let mut delays: Vec<_> = played.into_iter().flat_map(|(delays, _)| delays).collect();
    delays.sort();
    let rate = delays.len() as f64 / seconds;
    (delays, rate)
}

fn bare_sync(mut file: File) -> Duration {
    let mut times = [(); 101].map(|()| {
        let began = Instant::now();
        file.write_all(&[0; 4096]).and_then(|()| file.sync_data()).unwrap();
        began.elapsed()
    });
    times.sort();
    times[50]
}

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    for (games, pace) in ROWS {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
        let sync = bare_sync(File::create(folder.path().join("peer")).unwrap());
        let mut command = Command::new(env!("CARGO_BIN_EXE_tabuleiro"));
        command.args(["serve", "--port", "0", "--socket-port", "0", "--data"]).arg(folder.path());
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut said = std::io::BufReader::new(server.stdout.take().unwrap()).lines().map_while(Result::ok);
        let port = said.find_map(|line| line.split_once("join 127.0.0.1:")?.1.parse().ok()).unwrap();

        let measured =
            tokio::spawn(timeout(Duration::from_secs(90), crowd(port, games, Duration::from_millis(pace)))).await;
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
        server.kill().and_then(|()| server.wait()).unwrap();

        let (delays, rate) = measured.unwrap().unwrap();
        let median = delays[delays.len() / 2];
        let p99 = delays[delays.len() * 99 / 100];
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
        let ratio = median.div_duration_f64(sync);
        println!(
            "{games} games, {rate:.0} moves/s: median {median:.1?} ({ratio:.1} bare syncs of {sync:.2?}), p99 {p99:.1?}, peak {peak}"
        );
    }
}
