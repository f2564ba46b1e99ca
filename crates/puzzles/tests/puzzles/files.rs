//! Puzzle files, as written here and as other programs save them.

use damier_puzzles::{FileError, Format, Kind, Objective, Puzzle, PuzzleFile, PuzzleWriter, Theme};
use damier_rules::Variant::{self, *};

use crate::puzzle;

const FEN: &str = "W:We3,f2,g1:Bc5,g5";
const SHOT: &str = "e3-f4 g5xe3 f2xb6";

fn samples() -> Vec<Puzzle> {
    let lines = "a3-b4 a5xc3 e3-f4 g5xe3 f2xd8 | e3-f4 g5xe3 f2xd8";
    let mut first = puzzle(Russian, "W:Wa3,e3,f2,g1:Ba5,c5,c7,g5", lines);
    let source = &mut first.source;
    source.kind = Some(Kind::Missed);
    source.white = "=Игрок \"А\"; {x}".to_owned();
    source.black = "'t Player, B".to_owned();
    source.event = "- Club -".to_owned();
    source.date = "1988-09".to_owned();
    source.file = "club/night.pdn".to_owned();
    source.game = Some(12);
    source.ply = Some(31);
    source.lead_in = "h6-g5".to_owned();
    source.game_move = "g1-h2".to_owned();
    let others = [
        puzzle(English, "B:W15,K22:BK14", "14-18 22-26 18x11"),
        puzzle(German, "W:Wa5,c5:Ba7,d8,e7", "c5-b6 a7xc5 a5-b6"),
    ];
    [first].into_iter().chain(others).collect()
}

fn written(format: Format) -> String {
    let mut writer = PuzzleWriter::new(Vec::new(), format).unwrap();
    samples().iter().for_each(|puzzle| writer.write(puzzle).unwrap());
    String::from_utf8(writer.into_inner()).unwrap()
}

#[track_caller]
fn assert_loads_the_samples(text: &str) {
    let file = PuzzleFile::parse(text, None).unwrap();
    assert_eq!(file.bad_rows, [], "{text}");
    assert_eq!(file.puzzles, samples(), "{text}");
}

/// The samples as CSV with another delimiter and the columns in reverse.
fn saved_again(delimiter: u8) -> String {
    let original = written(Format::Csv);
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(original.as_bytes());
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(Vec::new());
    for row in reader.records() {
        writer.write_record(row.unwrap().iter().rev()).unwrap();
    }
    String::from_utf8(writer.into_inner().unwrap()).unwrap()
}

fn complaints(text: &str, variant: Option<Variant>) -> (usize, Vec<String>) {
    let file = PuzzleFile::parse(text, variant).unwrap();
    (file.puzzles.len(), file.bad_rows.iter().map(ToString::to_string).collect())
}

#[test]
fn every_format_reads_back_what_it_wrote() {
    for format in [Format::Csv, Format::Json, Format::Pdn] {
        assert_loads_the_samples(&written(format));
        let joined = PuzzleFile::parse(&written(format).repeat(2), None).unwrap();
        assert_eq!((joined.puzzles.len(), joined.bad_rows.len()), (6, 0), "{format:?}");
    }
}

#[test]
fn csv_starts_with_the_promised_columns_and_guards_formulas() {
    let text = written(Format::Csv);
    let promised =
        "id,variant,fen,solution,alternatives,goal,themes,difficulty,white,black,file,game,ply,";
    assert!(text.starts_with(promised));
    assert!(text.contains("\"'=Игрок"));
}

#[test]
fn a_file_saved_by_a_spreadsheet_loads() {
    for delimiter in *b";\t," {
        let text = saved_again(delimiter);
        assert_loads_the_samples(&format!("\u{feff}{}", text.replace('\n', "\r\n")));
        assert_loads_the_samples(&format!("sep=;\nMy puzzles\n\n{text}\n"));
        assert_loads_the_samples(
            &text.replacen("fen", " FEN ", 1).replacen("lead_in", "Lead in", 1),
        );
    }
}

#[test]
fn indented_json_in_an_array_loads() {
    let objects = written(Format::Json).trim().replace('\n', ",\n").replace("\",\"", "\",\n  \"");
    assert_loads_the_samples(&format!("[\n{objects}\n]"));
}

#[test]
fn numbers_may_be_dressed_up() {
    for number in ["1250", "1.250", "1,250", "1 250", "1250,00", "1250.0"] {
        let text = format!("fen;solution;difficulty\n{FEN};{SHOT};{number}");
        let file = PuzzleFile::parse(&text, Some(Russian)).unwrap();
        assert_eq!(file.puzzles[0].difficulty().0, 1250, "{number}");
    }
}

#[test]
fn a_cell_without_a_value_is_worked_out_from_the_moves() {
    let parse = |text: String| PuzzleFile::parse(&text, Some(Russian)).unwrap().puzzles;
    let bare = parse(format!("fen;solution\n{FEN};{SHOT}"));
    assert_eq!(bare.len(), 1);
    for mark in ["", " ", "-", "?", "NA", "N/A", "#N/A", "NaN", "null", "None"] {
        for column in ["difficulty", "themes", "goal", "alternatives", "kind", "game", "ply"] {
            assert_eq!(
                parse(format!("fen;{column};solution\n{FEN};{mark};{SHOT}")),
                bare,
                "{column} {mark}"
            );
        }
        let json = format!(r#"{{"fen": "{FEN}", "solution": "{SHOT}", "difficulty": "{mark}"}}"#);
        assert_eq!(parse(json), bare, "{mark}");
    }
}

#[test]
fn a_position_and_a_solution_are_enough() {
    let text = format!("fen;solution\n{FEN};1. e3-f4 g5:e3 2.f2:b6");
    let puzzles = PuzzleFile::parse(&text, Some(Russian)).unwrap().puzzles;
    assert!(puzzles[0].themes().contains(&Theme::TwoForOne));
    assert_eq!(puzzles[0].objective(), Objective::Win);
    assert!(complaints(&text, None).1[0].contains("--variant"));
}

#[test]
fn a_bad_row_is_named_and_the_others_load() {
    let rows = [
        (format!("{FEN};e3-f4 c5-b4;;"), "solution: move 2, \"c5-b4\": a capture is compulsory"),
        (format!("{FEN};;;"), "it has no solution"),
        (format!("W:Wz9:Bc5;{SHOT};;"), "fen: "),
        (format!("{FEN};{SHOT};12.5;"), "difficulty: \"12.5\" is not a whole number"),
        (format!("{FEN};{SHOT};;3"), "it is in version 3 of the format"),
        (format!("{FEN};{SHOT};;;more"), "it has 5 cells under 4 headings"),
    ];
    for (row, message) in rows {
        let text =
            format!("fen;solution;difficulty;version\n{FEN};{SHOT}\n\n{row}\n{FEN};{SHOT}\n");
        let (loaded, bad) = complaints(&text, Some(Russian));
        assert_eq!((loaded, bad.len()), (2, 1), "{row}");
        assert!(bad[0].starts_with(&format!("line 4: {message}")), "{}", bad[0]);
    }
}

#[test]
fn an_open_quote_does_not_swallow_rows_in_silence() {
    let text = format!("fen;solution;white\n{FEN};{SHOT};\"A\n{FEN};{SHOT};B\n");
    assert!(complaints(&text, Some(Russian)).1[0].contains("quote is not closed"));
}

#[test]
fn a_broken_json_line_is_named_and_the_others_load() {
    let text = written(Format::Json).replacen("\n", "\n{\"fen\": \n", 1);
    let (loaded, bad) = complaints(&text, None);
    assert_eq!((loaded, bad.len()), (3, 1));
    assert!(bad[0].starts_with("line 2: bad JSON"), "{}", bad[0]);
}

#[test]
fn a_file_of_something_else_is_refused() {
    let error = |text| PuzzleFile::parse(text, None).unwrap_err();
    assert_eq!(error("name,score\nA,1"), FileError::NotPuzzles);
    assert_eq!(error("1. 32-28 19-23 *"), FileError::Games);
    assert_eq!(error("fen,move"), FileError::NoSolutionColumn);
    assert_eq!(error("fen,solution,FEN"), FileError::RepeatedColumn("fen"));
}

#[test]
fn a_composed_problem_in_pdn_loads_without_its_tries() {
    let text = "[GameType \"25\"][Result \"1-0\"][FEN \"B:We3,f2,g1:Bc5,h6\"]\n\
                1... h6-g5 2. e3-f4 (2. f2-g3) g5:e3 3. f2:b6 *\n\
                [GameType \"25\"][FEN \"W:We3:Bc5\"]\n1. e3-e4 *";
    let file = PuzzleFile::parse(text, None).unwrap();
    let expected = puzzle(Russian, FEN, SHOT);
    assert_eq!(file.puzzles[0].position(), expected.position());
    assert_eq!(file.puzzles[0].lines(), expected.lines());
    assert_eq!(file.bad_rows[0].line, 4);
}

#[test]
fn rows_that_a_spreadsheet_kept_in_one_cell_load() {
    let quoted = |row: &str| format!("\"{}\"\r\n", row.replace('"', "\"\""));
    let text = written(Format::Csv);
    assert_loads_the_samples(&text.lines().map(quoted).collect::<String>());
    let (header, rows) = text.split_once('\n').unwrap();
    assert_loads_the_samples(&format!(
        "{header}\n{}",
        rows.lines().map(quoted).collect::<String>()
    ));
}

#[test]
fn a_move_that_became_a_date_is_named_as_such() {
    let complaint = |solution| {
        complaints(&format!("fen;solution\nB:W32:B11;{solution}"), Some(English)).1.remove(0)
    };
    for date in
        ["15-Nov", "Nov-15", "15. Nov", "15.ноя", "11/15/26", "15.11.2026", "2026-11-15", "46341"]
    {
        assert!(complaint(date).contains("a spreadsheet has made a date"), "{date}");
    }
    for illegal in ["11-14", "11-15-19", "1115", "none"] {
        assert!(complaint(illegal).contains("solution: move 1"), "{illegal}");
    }
}

#[test]
fn a_file_that_is_cut_short_gives_no_shorter_puzzle() {
    let text = written(Format::Csv);
    let cut = &text[..text.rfind(" a7xc5").unwrap()];
    assert_eq!(
        complaints(cut, None),
        (2, vec!["line 4: the file ends in the middle of it".into()])
    );
}

#[test]
fn a_broken_object_in_an_indented_array_costs_no_other() {
    let objects = written(Format::Json).trim().replace('\n', ",\n  ");
    let (loaded, bad) = complaints(&format!("[\n  {{\"fen\" 1}},\n  {objects}\n]"), None);
    assert_eq!((loaded, bad), (3, vec!["line 2: bad JSON: expected `:`".to_owned()]));
}

#[test]
fn an_alternative_with_another_defence_survives_every_format() {
    let puzzle = puzzle(English, "B:WK32:BK1", "1-5 32-27 5-9 | 1-5 32-28 5-9");
    for format in [Format::Csv, Format::Json, Format::Pdn] {
        let mut writer = PuzzleWriter::new(Vec::new(), format).unwrap();
        writer.write(&puzzle).unwrap();
        let file = PuzzleFile::parse(&String::from_utf8(writer.into_inner()).unwrap(), None);
        assert_eq!(file.unwrap().puzzles[0].lines(), puzzle.lines(), "{format:?}");
    }
}

#[test]
fn a_puzzle_has_at_most_500_plies_and_200_alternatives() {
    let walk = "1-5 32-27 5-1 27-32 ".repeat(125);
    let csv = |solution: &str, others| {
        format!("fen;solution;alternatives\nB:WK32:BK1;{solution};{}", "1-6|".repeat(others))
    };
    let pdn = |solution: &str, others| {
        let (first, rest) = solution.split_at(4);
        let others = "(1-6) ".repeat(others);
        format!("[PuzzleVersion \"1\"][FEN \"B:WK32:BK1\"] {first} {others} {rest} *")
    };
    for file in [&csv as &dyn Fn(&str, usize) -> String, &pdn] {
        let read = |solution: &str, others| complaints(&file(solution, others), Some(English));
        assert_eq!(read(&walk, 200), (1, vec![]));
        assert!(read(&walk, 201).1[0].contains("200 alternatives at most"));
        assert!(read(&format!("{walk} 1-5"), 0).1[0].contains("more than 500 plies"));
    }
}

#[test]
fn huge_records_and_floods_are_refused_in_few_words() {
    let error = |text: &str| PuzzleFile::parse(text, Some(Russian)).unwrap_err();
    let commas = ",".repeat(2 << 20);
    assert_eq!(error(&format!("fen,solution\n{commas}")), FileError::LongLine(2));
    let flood = error(&format!("fen,solution\n{}", "x\n".repeat(10_001))).to_string();
    assert!(
        flood.starts_with("more than 10000 of its puzzles cannot be read; the first is on line 2")
    );
    assert_eq!(error(&"[Event \"A\"] 1. c3-d4 *\n".repeat(10_001)), FileError::Games);

    let json = format!("{{\"fen\": \"{commas}\"}}\n{}", written(Format::Json));
    assert_eq!(complaints(&json, None), (3, vec!["line 1: it is longer than 1 MiB".to_owned()]));
    for column in ["variant", "goal", "themes", "difficulty", "alternatives"] {
        let text = format!("fen;solution;{column}\n{FEN};{SHOT};{}", "z".repeat(10_000));
        assert!(complaints(&text, Some(Russian)).1[0].len() < 500, "{column}");
    }
}

#[test]
fn damage_never_panics() {
    let mut random = fastrand::Rng::with_seed(5);
    for format in [Format::Csv, Format::Json, Format::Pdn] {
        let original = written(format).into_bytes();
        for _ in 0..300 {
            let mut bytes = original.clone();
            for _ in 0..3 {
                let place = random.usize(..bytes.len());
                bytes[place] = *random.choice(b"\"\n,;|{}[]() -x:9\xff").unwrap();
            }
            let file =
                PuzzleFile::parse(&String::from_utf8_lossy(&bytes), None).unwrap_or_default();
            assert!(file.puzzles.iter().all(|puzzle| !puzzle.solution().is_empty()));
        }
    }
}

#[test]
fn a_tag_that_reads_like_a_header_does_not_make_pdn_into_csv() {
    let text = "[Event \"a,fen,solution,b\"]\n[GameType \"26\"]\n[FEN \"W:We3,f2,g1:Bc5,g5,h8\"]\n\
        e3-f4 g5xe3 f2xb6 *";
    assert_eq!(PuzzleFile::parse(text, None).unwrap().puzzles[0].source.event, "a,fen,solution,b");
}
