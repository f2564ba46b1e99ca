//! However a set is built, its files are the same.

use std::{
    fs,
    sync::atomic::{AtomicU64, Ordering::Relaxed},
};

use damier_rules::Variant;
use damier_tablebase::{Build, Condition, Error, Progress, Selection, Verification, plan};
use tempfile::TempDir;

use crate::support::{build, build_in, build_selection, files, open, random_position, variants};

#[test]
fn threads_memory_and_earlier_builds_make_no_difference() {
    for (variant, results_only) in [(Variant::Czech, false), (Variant::English, true)] {
        let up_to = |pieces| Selection::up_to(pieces).results_only(results_only);
        let expected = files(&build_selection(variant, up_to(4)), variant);
        for threads in [1, 5] {
            let root = TempDir::new().unwrap();
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| {
                assert_eq!(
                    Build::new(root.path(), variant, up_to(3)).run(&|_| {}).unwrap().tables,
                    9
                );
                let least =
                    plan(variant, up_to(4)).unwrap().iter().map(|step| step.least_memory).max();
                let build = Build::new(root.path(), variant, up_to(4));
                let refused = build.clone().memory(least.map(|bytes| bytes - 1)).run(&|_| {});
                assert!(matches!(refused, Err(Error::NotEnoughMemory { .. })));
                assert_eq!(files(&root, variant).len(), 9);
                let built = build.memory(least).run(&|_| {}).unwrap();
                assert_eq!((built.tables, built.skipped), (14, 9));
                let verified = Verification::new(root.path(), variant).memory(least).run(&|_| {});
                assert!(
                    verified.unwrap().iter().all(|it| matches!(it.condition, Condition::Sound))
                );
            });
            assert!(files(&root, variant) == expected);
        }
    }
}

#[test]
fn a_table_is_built_in_stages_and_a_damaged_slice_is_solved_again() {
    let (variant, material) = (Variant::English, "1k1m-1k1m".parse().unwrap());
    let root = build(variant, 4);
    let (expected, folder) = (files(&root, variant), root.path().join("english"));
    fs::remove_file(folder.join("1k1m-1k1m.dtb")).unwrap();
    let least = plan(variant, Selection::material(material)).unwrap()[0].least_memory;
    let run = |stage: u32| {
        let build = Build::new(root.path(), variant, Selection::material(material));
        let [stage, stages] = [stage, 3].map(|number| number.try_into().unwrap());
        build.memory(Some(least)).stage(stage, stages).run(&|_| {}).unwrap()
    };
    let first = run(1);
    assert_eq!((first.tables, first.unfinished, first.resumed), (0, 1, 0));
    assert!(!open(&root, variant).has(material));
    let after_one = run(2).resumed;
    assert!(after_one > 0);

    let journal = folder.join("1k1m-1k1m.slices");
    let mut bytes = fs::read(&journal).unwrap();
    let early = bytes.len() / 4;
    bytes[early] ^= 1;
    fs::write(&journal, bytes).unwrap();
    let last = run(3);
    assert!(last.tables == 1 && last.resumed < after_one, "{last:?}");
    assert!(files(&root, variant) == expected);
}

#[test]
fn results_equal_those_of_full_tables_and_distances_can_be_added() {
    for variant in variants() {
        let pieces = if variant == Variant::International { 3 } else { 4 };
        let (full, root) = (build(variant, pieces), build(variant, 2));
        let selection = Selection::up_to(pieces).results_only(true);
        assert_eq!(Build::new(root.path(), variant, selection).run(&|_| {}).unwrap().skipped, 3);
        let both = [open(&full, variant), open(&root, variant)];
        let [expected, counted] = both.each_ref().map(|tables| -> Vec<_> {
            tables.statistics().iter().map(|it| (it.material, it.wins, it.losses)).collect()
        });
        assert_eq!(counted, expected);
        let mut random = fastrand::Rng::with_seed(3);
        for _ in 0..5000 {
            let position = random_position(&mut random, variant, pieces as usize);
            let [full, bare] = both.each_ref().map(|it| it.probe(&position).unwrap().unwrap());
            assert!(bare == full || bare == full.verdict().into(), "{position}");
        }
        if variant == Variant::English {
            build_in(root.path(), variant, pieces);
            assert!(files(&root, variant) == files(&full, variant));
        }
    }
}

/// Six kings against one is the smallest table that is modelled, and its one slice has several bands.
#[test]
fn modelled_results_equal_those_of_full_tables() {
    let variant = Variant::English;
    let [bare, full] = [true, false].map(|results_only| {
        let root = TempDir::new().unwrap();
        for kings in 1..=6 {
            let selection = Selection::material(format!("{kings}k-1k").parse().unwrap());
            Build::new(root.path(), variant, selection.results_only(results_only))
                .run(&|_| {})
                .unwrap();
        }
        root
    });
    assert_eq!(files(&bare, variant)["6k-1k.wdl"][8], 3);
    let both = [open(&bare, variant), open(&full, variant)];
    let [counted, expected] = both.each_ref().map(|tables| -> Vec<_> {
        tables.statistics().iter().map(|it| (it.material, it.wins, it.losses)).collect()
    });
    assert_eq!(counted, expected);
    let selection = Selection::material("6k-1k".parse().unwrap());
    let verified =
        Verification::new(bare.path(), variant).select(Some(selection)).run(&|_| {}).unwrap();
    assert!(matches!(verified[0].condition, Condition::Sound), "{verified:?}");
}

#[test]
fn two_bytes_a_value_give_the_same_files() {
    for (variant, pieces) in
        [(Variant::English, 4), (Variant::Russian, 4), (Variant::International, 3)]
    {
        let root = TempDir::new().unwrap();
        Build::new(root.path(), variant, Selection::up_to(pieces))
            .two_bytes(true)
            .run(&|_| {})
            .unwrap();
        assert!(files(&root, variant) == files(&build(variant, pieces), variant), "{variant}");
    }
}

#[test]
fn each_table_can_be_built_from_the_files_that_its_plan_names() {
    let variant = Variant::Pool;
    let whole = build(variant, 4);
    let steps = plan(variant, Selection::up_to(4)).unwrap();
    for (index, step) in steps.iter().enumerate() {
        let root = TempDir::new().unwrap();
        let build = Build::new(root.path(), variant, Selection::material(step.material.swapped()));
        if !step.reads.is_empty() {
            let refused = build.run(&|_| {});
            assert!(
                matches!(refused, Err(Error::MissingTables { missing, .. }) if missing == step.reads)
            );
        }
        fs::create_dir_all(root.path().join("pool")).unwrap();
        for earlier in
            steps[..index].iter().filter(|earlier| step.reads.contains(&earlier.material))
        {
            fs::copy(whole.path().join(&earlier.file), root.path().join(&earlier.file)).unwrap();
        }
        assert_eq!(build.run(&|_| {}).unwrap().positions, step.positions);
        let read = |root: &TempDir| fs::read(root.path().join(&step.file)).unwrap();
        assert!(read(&root) == read(&whole), "{}", step.material);
    }
}

#[test]
fn progress_adds_up_to_the_plan() {
    let (root, planned, done) = (TempDir::new().unwrap(), AtomicU64::new(0), AtomicU64::new(0));
    let report = |progress| match progress {
        Progress::Planned(total) => planned.store(total, Relaxed),
        Progress::Advanced(more) => drop(done.fetch_add(more, Relaxed)),
        _ => {}
    };
    let built =
        Build::new(root.path(), Variant::International, Selection::up_to(3)).run(&report).unwrap();
    assert_eq!((planned.into_inner(), done.into_inner()), (built.positions, built.positions));
}

#[test]
fn plans_count_the_positions_of_large_sets() {
    let positions = |variant, pieces| -> u64 {
        plan(variant, Selection::up_to(pieces)).unwrap().iter().map(|step| step.positions).sum()
    };
    assert_eq!(positions(Variant::English, 5), 145_859_644);
    assert_eq!(positions(Variant::English, 7) / 100_000_000, 368);
    assert_eq!((positions(Variant::International, 7) as f64 / 1e9).round(), 1168.0);
    let engines_set = plan(Variant::English, Selection::up_to(8).max_side(Some(4))).unwrap();
    assert_eq!(engines_set.iter().map(|step| step.positions).sum::<u64>() / 100_000_000, 1325);
    assert!(positions(Variant::International, damier_tablebase::MAX_PIECES) > 1 << 50);
}
