fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut numbers = text.split_whitespace().map(|token| token.parse::<usize>().unwrap());
    let mut next = || numbers.next().unwrap();
    let (height, width) = (next(), next());
    let mut image = vec![vec![0; width + 2]; height + 2];
    for row in &mut image[1..=height] {
        row[1..=width].fill_with(&mut next);
    }
    for _ in 0..next() {
        let (mut stack, colour) = (vec![(next(), next())], next());
        let old = image[stack[0].0][stack[0].1];
        while let Some((r, c)) = stack.pop() {
            if image[r][c] == old && old != colour {
                image[r][c] = colour;
                stack.extend([(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]);
            }
        }
    }
    for row in &image[1..=height] {
        println!("{}", row[1..=width].iter().map(usize::to_string).collect::<Vec<_>>().join(" "));
    }
}
