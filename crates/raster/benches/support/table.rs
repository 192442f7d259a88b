//! Prints Markdown tables a row at a time, in columns that also line up in a terminal.

const COLUMN_WIDTH: usize = 10;

/// A table whose heading has been printed.
pub struct Table {
    widths: Vec<usize>,
}

impl Table {
    /// Prints the title and the heading. The first column names the scene.
    pub fn start(title: &str, columns: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let columns: Vec<String> = columns.into_iter().map(Into::into).collect();
        let table =
            Self { widths: columns.iter().map(|name| name.len().max(COLUMN_WIDTH)).collect() };
        println!("\n{title}\n");
        table.row("scene", columns);
        table.row("---", table.widths.iter().map(|_| "---:".into()));
        table
    }

    /// Prints one scene's cells.
    pub fn row(&self, scene: &str, cells: impl IntoIterator<Item = String>) {
        print!("| {scene:8} |");
        for (cell, width) in cells.into_iter().zip(&self.widths) {
            print!(" {cell:>width$} |");
        }
        println!();
    }
}

/// A time or a ratio, to three significant digits.
pub fn figure(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 4.0) as usize;
    format!("{value:.decimals$}")
}
