//! The release's 65 proofs still play by their level's id, and end where they did.

use serde_json::Value;

use crate::{assert_prints, copy_of, kept, run};

/// Each proof's name, its level's hash, and what `run` printed for it.
const PROOFS: &str = include_str!("proofs.jsonl");

#[test]
fn each_proof_ends_on_the_same_tick_in_the_same_place() {
    assert_eq!(PROOFS.lines().count(), 65);
    for line in PROOFS.lines() {
        let row: Value = serde_json::from_str(line).unwrap();
        let (name, hash) = (row["proof"].as_str().unwrap(), row["level"].as_str().unwrap());
        let replay = std::fs::read_to_string(kept(&format!("proofs/{name}.replay"))).unwrap();
        assert!(replay.contains(&format!("\nlevel: {hash}\n")), "{name}");
        let command = format!("run {} --replay {name}.replay", name.trim_end_matches(".gem"));
        assert_prints(kept("proofs"), &command, &row["end"]);
    }
}

/// This is what makes the test above hold each level's hash.
#[test]
fn a_proof_with_another_hash_is_refused() {
    let folder = copy_of("proofs");
    let path = folder.path().join("1-01.replay");
    let proof = std::fs::read_to_string(&path).unwrap();
    std::fs::write(path, proof.replace("15489009d497cf0d", "15489009d497cf0e")).unwrap();
    assert_eq!(run(&folder, "run 1-01 --replay 1-01.replay").status.code(), Some(1));
}
