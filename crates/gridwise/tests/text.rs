//! The readers against inputs as people bring them, and the writers against the readers.

use std::io::{self, Read};

use gridwise::internal::read_fills_and_header;
use gridwise::text::{self, ErrorKind, Form, read_board, read_fill, read_pandemic};
use gridwise::{Grid, fill};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

const FILL: &str = "2 3\n1 20 300\n4000000000 0 7\n2\n1 3 5\n2 1 4294967295\n";
const PANDEMIC: &str = "3 4 2\n2\n3 2\n1 4\n";

/// Hands over one byte a call, so that every token and character crosses a refill.
struct Trickle<'a>(&'a [u8]);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (&mut self.0).take(1).read(buffer)
    }
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect()
}

fn cp949(text: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(text).0.into_owned()
}

fn variations(clean: &str) -> Vec<Vec<u8>> {
    let spaces =
        ["\u{A0}", "\u{3000}", " \u{200B}", "\u{200B} ", "\t", ",", ";", ", ", "  ", " ; "];
    let ends =
        ["\r\n", "\r", "\n\n", " \n", ",,,\r\n", "\n\u{A0}\n", "\n,,\n", "\n  ", " ", "\u{FEFF}\n"];
    let titles =
        ["\u{FEFF}", "입력예제1\n", "Input:\n\n# 2 3\r\n", "Result: 5\n", "sep=;\n", "\n\n"];
    let mut texts: Vec<String> = spaces.iter().map(|space| clean.replace(' ', space)).collect();
    texts.extend(ends.iter().map(|end| clean.replace('\n', end)));
    texts.extend(titles.iter().map(|title| format!("{title}{clean}")));
    texts.push(clean.trim_end().to_owned());
    let mut files: Vec<Vec<u8>> = texts.into_iter().map(String::into_bytes).collect();
    let titled = format!("예제 입력 1\r\n{}", clean.replace(' ', "\u{3000}"));
    files.extend([utf16(&titled, u16::to_le_bytes), utf16(&titled, u16::to_be_bytes)]);
    for title in ["예제 입력 1", "출력", "째 입력", "입력", "값"] {
        files.push(cp949(&format!("{title}\n{titled}")));
    }
    files
}

#[test]
fn pasted_and_saved_text_reads_as_the_clean_file() {
    for file in variations(FILL) {
        let shown = String::from_utf8_lossy(&file);
        let clean = read_fill(FILL.as_bytes()).unwrap();
        assert_eq!(read_fill(&file[..]).expect(&shown), clean);
        assert_eq!(read_fill(Trickle(&file)).expect(&shown), clean);
    }
    for file in variations(PANDEMIC) {
        assert_eq!(read_pandemic(&file[..]).unwrap(), read_pandemic(PANDEMIC.as_bytes()).unwrap());
    }
}

#[test]
fn keys_come_in_any_order_and_style() {
    let clean = read_pandemic(PANDEMIC.as_bytes()).unwrap().problem;
    for input in [
        r#"{"rows":3,"columns":4,"max_virus":2,"queries":[[3,2],[1,4]]}"#,
        "{\r\n \"queries\" : [ [3, 2],\n[ 1 ,4 ] ], \"max_virus\": 2, \"result\": [[1]], \"columns\": 4, \"rows\": 3 }\n",
        "입출력 예\nrows : 3\ncolumns\u{A0}:\u{A0}4\nmax_virus : 2\nqueries : [[3,2],[1,4]]\nresult : [[0]]",
        "RESULT = [[0]]; Queries=[[3,2],[1,4]]; Max_Virus=2, columns=4 rows=3;",
    ] {
        let input = read_pandemic(Trickle(input.as_bytes())).expect(input);
        assert_eq!(
            (input.problem, input.form, input.ignored_from),
            (clean.clone(), Form::Json, None)
        );
    }
}

#[test]
fn one_line_in_quotes_reads_as_it_does_without() {
    let long = format!("9 9 9 50000{}", " 1 1".repeat(50_000));
    let named = "rows = 1, columns = 3, max_virus = 1, queries = [[1,1]]";
    for line in ["3 4 2 2 3 2 1 4", named, &long] {
        let plain = read_pandemic(line.as_bytes()).unwrap();
        // cmd.exe also keeps the space before the `|`.
        let echoed = format!("\"{line}\" \r\n");
        let bare = format!("\n `{line}`").into_bytes();
        for file in [utf16(&echoed, u16::to_le_bytes), echoed.into_bytes(), bare] {
            assert_eq!(read_pandemic(&file[..]).unwrap(), plain);
        }
    }
    assert_eq!(read_board(Trickle(b"\"1 2\" \r\n")).unwrap().problem.tiles().cells(), [2]);
}

#[test]
fn any_other_quote_is_refused_at_its_place() {
    for (input, place) in [
        ("\"1 2", (1, 1)),
        ("1 2\"", (1, 3)),
        ("\"1\n2\"", (1, 1)),
        ("\"1\" \"2'", (1, 5)),
        ("\"1\"\n\"3\"", (2, 2)),
        ("\"1 2\" 4", (1, 1)),
        ("\"1 3\"", (1, 4)),
    ] {
        let error = read_board(input.as_bytes()).unwrap_err();
        assert_eq!(error.place().map(|at| (at.line, at.column)), Some(place), "{input:?}");
    }
}

#[test]
fn a_long_value_can_precede_what_it_depends_on() {
    let operations = vec!["[1,2,9]"; 100_000].join(",");
    let input = format!(r#"{{"operations":[{operations}],"image":[[1,2]]}}"#);
    assert_eq!(read_fill(input.as_bytes()).unwrap().problem.operations().len(), 100_000);
}

#[test]
fn a_pasted_output_is_ignored_from_its_title() {
    for (input, line) in
        [("1\n2\n\n출력예제1\n2\n???", 4), ("1 2\r\nOutput\r\n2", 2), ("{\"board\":[[2]]}\n# x", 2)]
    {
        assert_eq!(read_board(input.as_bytes()).unwrap().ignored_from, Some(line));
    }
}

#[test]
fn places_stay_right_far_into_a_file() {
    for end in ["\n", "\r\n", "\r"] {
        let input =
            format!("9 9 9{end}200000{end}{}1\u{3000}x", format!("1 1{end}").repeat(199_999));
        let error = read_pandemic(input.as_bytes()).unwrap_err();
        assert_eq!(error.place().map(|place| (place.line, place.column)), Some((200_002, 3)));
    }
    let input = format!("1 200000 {}x", "7\u{A0}".repeat(199_999));
    assert_eq!(read_fill(input.as_bytes()).unwrap_err().place().unwrap().column, 400_008);
}

#[test]
fn only_an_early_end_is_incomplete() {
    for (input, incomplete) in [
        ("", true),
        ("title\n", true),
        ("2\n2 2\n", true),
        ("{\"board\":[[2,\n", true),
        ("2\n2\n", false),
        ("2\n2 3\n", false),
    ] {
        assert_eq!(
            read_board(input.as_bytes()).unwrap_err().is_incomplete(),
            incomplete,
            "{input:?}"
        );
    }
}

#[test]
fn each_error_has_its_kind() {
    for (input, kind) in [
        ("2\n2 2\n", ErrorKind::Incomplete),
        ("1\n2.5\n", ErrorKind::Unexpected),
        ("2\n2,,2\n", ErrorKind::Unexpected),
        ("2\n2\n2 2\n", ErrorKind::WrongCount),
        (r#"{"board": [[2, 2]]}"#, ErrorKind::WrongCount),
        ("33\n", ErrorKind::OutOfRange),
        ("1\n3\n", ErrorKind::OutOfRange),
    ] {
        assert_eq!(read_board(input.as_bytes()).unwrap_err().kind(), kind, "{input:?}");
    }
}

#[test]
fn a_title_in_cp949_that_is_valid_utf_8_too_does_not_decide_the_encoding() {
    let file = cp949("치\n2\n2\u{3000}2\n4\u{3000}4\n출력\n");
    assert!(str::from_utf8(&file[..2]).is_ok());
    let input = read_board(Trickle(&file)).unwrap();
    assert_eq!(input.problem.tiles().cells(), [2, 2, 4, 4]);
    assert_eq!(input.ignored_from, Some(5));
}

#[test]
fn an_error_quotes_cp949_and_counts_its_characters() {
    let error = read_board(&cp949("2\n2\u{3000}둘\n")[..]).unwrap_err();
    assert_eq!(error.to_string(), "line 2, column 3: expected a tile, found `둘`");
}

#[test]
fn a_byte_order_mark_between_digits_joins_nothing() {
    let error = read_board("1\n1\u{FEFF}6\n".as_bytes()).unwrap_err();
    assert!(error.to_string().ends_with("a zero-width space splits its digits"), "{error}");
}

#[test]
fn any_syllable_starts_a_title_in_cp949() {
    for syllable in '가'..='힣' {
        let file = cp949(&format!("{syllable} 예제\n1\n2\n"));
        assert!(read_board(&file[..]).is_ok(), "{syllable}");
    }
}

#[test]
fn a_failed_read_is_never_taken_for_the_end() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("the disk is gone"))
        }
    }
    let error = read_board("1\n\n\n2".as_bytes().chain(Broken)).unwrap_err();
    assert_eq!((error.to_string().as_str(), error.place()), ("the disk is gone", None));
    assert_eq!(error.kind(), ErrorKind::Io);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn numbers_of_every_length_survive_a_round_trip(
        cells in prop::collection::vec((any::<u32>(), 0..32u32).prop_map(|(bits, shift)| bits >> shift), 60),
    ) {
        let image = Grid::new(6, 10, cells).unwrap();
        let problem = fill::Problem::new(image.clone());
        let mut plain = Vec::new();
        let mut json = br#"{"operations":[],"image":"#.to_vec();
        text::write_fill(&mut plain, &problem).unwrap();
        text::write_grid(&mut json, &image, Form::Json).unwrap();
        json.push(b'}');
        let words: Vec<u32> = str::from_utf8(&plain).unwrap().split_whitespace().map(|n| n.parse().unwrap()).collect();
        prop_assert_eq!(&words[2..62], image.cells());
        prop_assert_eq!(&read_fill(&plain[..]).unwrap().problem, &problem);
        prop_assert_eq!(&read_fill(&json[..]).unwrap().problem, &problem);
    }

    #[test]
    fn damaged_input_is_read_or_refused_with_a_place(
        edits in prop::collection::vec((0..FILL.len(), any::<u8>()), 1..4),
    ) {
        let mut file = FILL.as_bytes().to_vec();
        edits.into_iter().for_each(|(at, byte)| file[at] = byte);
        let outcome = |result: Result<_, text::ReadError>| result.map_err(|error| error.place().unwrap().clone());
        prop_assert_eq!(outcome(read_fill(&file[..])), outcome(read_fill(Trickle(&file))));
    }
}

fn fills(input: &str) -> Result<Vec<(usize, usize, String)>, String> {
    let colour = |text: &str| {
        if text.starts_with('r') || text == "#f00" { Ok(text.to_owned()) } else { Err("a colour") }
    };
    let fills = gridwise::text::read_fills(input.as_bytes(), (5, 9), colour)
        .map_err(|error| error.to_string())?;
    Ok(fills.into_iter().map(|(at, colour)| (at.column, at.row, colour)).collect())
}

#[test]
fn a_list_of_fills_is_read_as_people_save_it() {
    let inputs = [
        "8 4 rgb(1, 2, 3)\n0 1 #f00",
        "\u{FEFF}x,y,colour\r\n8,4,\"rgb(1, 2, 3)\",,\r\n,,\r\n0,1,#f00\r\n",
        "\"x\";\"y\";\"colour\"\n\"8\";\"4\";\"rgb(1, 2, 3)\"\n\"0\";\"1\";\"#f00\"\n",
        "색칠\n8\u{A0}4\trgb(1, 2, 3) \n# 1 1 red\n\n0,1=#f00\u{200B}\n",
        "8 4 rgb(1, 2, 3) 0 1 #f00",
        "#N/A rows were removed\n8.0,4.00,rgb(1, 2, 3)\n#Done! 1 1 red\n0.0e+00,1.000e+00,#f00",
        "####\n#### 1 red\n8E+00,4e0,rgb(1, 2, 3)\n#Wait!, then more\n0,1,#f00",
        "colour,x,y\n\"rgb(1, 2, 3)\",8,4\n#red,1,1\n# add more\n,,\n#f00,0,1\n",
        "My fills\n\n색 행 열\nrgb(1, 2, 3) 4 8\n#f00 1 0",
        ",y,x,Fill colour\r\n0,4.0,8.0,\"rgb(1, 2, 3)\"\r\n1,1.0,0.0,#f00\r\n",
        "x;y;colour;note;who\n8;4;rgb(1, 2, 3);\"a; \"\"b\"\"\n1;1;red\";7\n#1;1;red\n0;1;#f00\n",
        "name\tlabel\tX (px)\tY (px)\t색상\nthe roof\t\t8\t4\trgb(1, 2, 3)\n\t9\t0\t1\t#f00\t\t\n",
        "```\n\"id\",\"x\",\"y\",\"value\"\n\"1\",\"8\",\"4\",\"rgb(1, 2, 3)\"\n\"2\",\"0\",\"1\",\"#f00\"\n```",
    ];
    for input in inputs {
        assert_eq!(
            fills(input),
            Ok(vec![(8, 4, "rgb(1, 2, 3)".to_owned()), (0, 1, "#f00".to_owned())]),
            "{input:?}"
        );
    }
}

#[test]
fn a_doubtful_fill_is_refused_at_its_place() {
    let refusals = [
        ("9 0 red", "line 1, column 1: expected X from 0 to 8, found 9"),
        ("0 5 red", "line 1, column 3: expected Y from 0 to 4, found 5"),
        ("0 0\nred", "line 1, column 4: expected a colour, found the end of the line"),
        ("0,,0,red", "line 1, column 3: expected a number, found an empty cell"),
        ("0 0 blue", "line 1, column 5: expected a colour, found `blue`"),
        ("0 0 red red", "line 1, column 9: expected the end of the line, found `red`"),
        ("0 0 red\nred 1 1", "line 2, column 1: expected X, found `red`"),
        ("edge red\n1 1 red", "line 1, column 1: expected X, found `edge`"),
        ("x,y,colour\nEdge,,red", "line 2, column 1: expected X, found `Edge`"),
        ("edge=red", "line 1, column 1: expected X, found `edge"),
        ("y,x,colour\n5,0,red", "line 2, column 1: expected Y from 0 to 4, found 5"),
        ("x,y,colour\nn/a,2,red", "line 2, column 1: expected X, found `n/a`"),
        ("0 0 red\n#REF!,2,\"rgb(1, 2, 3)\"", "line 2, column 1: expected X, found `#REF!`"),
        ("x,y,colour\n3,4,red\n#N/A,#N/A,red", "line 3, column 1: expected X, found `#N/A`"),
        (
            "0 0 red\n\"#DIV/0!\",\"#VALUE!\",\"#N/A\"",
            "line 2, column 2: expected X, found `#DIV/0!",
        ),
        ("0 0 red\n#BLOCKED!,1,red", "line 2, column 1: expected X, found `#BLOCKED!`"),
        ("0 0 red\n#WERT!;#WERT!;red", "line 2, column 1: expected X, found `#WERT!"),
        ("0 0 red\n####\t1\tred", "line 2, column 1: expected X, found `####`"),
        ("x,y,c\nErr:502,Err:502,red", "line 2, column 1: expected X, found `Err:502`"),
        ("NA,NA,red\n3,4,red", "line 1, column 1: expected X, found `NA`"),
        ("x y c\nnan nan red", "line 2, column 1: expected X, found `nan`"),
        ("c,x,y\n#N/A,#N/A,#N/A", "line 2, column 1: expected a colour, found `#N/A`"),
        ("c,x,y\nred,NA,1", "line 2, column 5: expected X, found `NA`"),
        ("c,x,y\n#f0z,1,1", "line 2, column 1: expected a colour, found `#f0z`"),
        ("c\tx\ty\nred\t\t1", "line 2, column 5: expected a number, found an empty cell"),
        ("x,y,colour,note\n1,1,red,a,2,2,red", "line 2, column 11: expected the end of the line"),
        ("x,y,colour,note\n1,1,red,\"a\n2,2,red,b", "line 3, column 10: expected a closing quote"),
        (
            "x,y,old colour,new colour\n1,1,red,red",
            "line 2, column 9: expected the end of the line",
        ),
        ("1.5 0 red", "line 1, column 1: expected X, found `1.5`"),
        ("about 1,2,red", "line 1, column 1: expected X, found `about`"),
        ("red 1 1\n0 0 red", "line 1, column 1: expected X, found `red`"),
    ];
    for (input, message) in refusals {
        assert!(fills(input).unwrap_err().starts_with(message), "{input:?}: {:?}", fills(input));
    }
}

#[test]
fn a_point_that_may_part_thousands_is_not_guessed_at() {
    let x = |width| {
        text::read_fills(&b"1.000 0 a"[..], (1, width), |_| Ok(())).ok().map(|all| all[0].0.column)
    };
    assert_eq!([x(1000), x(1001)], [Some(1), None]);
}

#[test]
fn a_header_says_which_axis_comes_first() {
    let read = |header: &str| {
        let input = format!("My fills\n{header}\n1,2,red\n");
        let read = read_fills_and_header(input.as_bytes(), (5, 9), |text| {
            if text == "red" { Ok(()) } else { Err("") }
        })
        .unwrap();
        (read.fills[0].0.row, read.unknown_header)
    };
    let pairs = [
        ("y", "x"),
        ("Row", "Column"),
        ("행", "열"),
        ("세로", "가로"),
        ("Y좌표", "X좌표"),
        ("행 번호", "열 번호"),
        ("Y (px)", "X (px)"),
        ("pos_y", "pos_x"),
        ("\"posY\"", "\"posX\""),
        ("r", "c"),
        ("i", "j"),
        ("y1", "x1"),
        ("row_index", "col_index"),
        ("세로(y)", "가로(x)"),
    ];
    for (row, column) in pairs {
        for (lead, between) in [("", ","), ("", "\t"), ("", "; "), ("", " "), ("# ", ",")] {
            let header = |first, second| format!("{lead}{first}{between}{second}{between}색");
            assert_eq!(read(&header(row, column)), (1, None), "{}", header(row, column));
            assert_eq!(read(&header(column, row)), (2, None), "{}", header(column, row));
        }
    }
    for header in ["top,left,c", "y|x|c", "# format: y x colour", "row,col,c\n# x y colour"] {
        assert_eq!(read(header), (1, None), "{header}");
    }
    let doubtful = [
        "a,b,c",
        "세로,b,색",
        "y,y,colour",
        "row,x,y",
        "first second colour",
        "y-x-colour",
        "# y down, x right",
        "# x is the row, y the column",
    ];
    for header in doubtful {
        assert_eq!(read(header), (2, Some(2)), "{header}");
    }
    let idle = [
        "# a,b,c",
        "Layer",
        "# 4 rows, 4 cols",
        "# 4행 4열 이미지",
        "rows=4 cols=4",
        "# top left box",
        "x,y,c\n# y x c",
    ];
    for title in idle {
        assert_eq!(read(title), (2, None), "{title}");
    }
}
