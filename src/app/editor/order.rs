//! All that a maker can ask of the editor, as plain data. Keys, buttons and the rows of panels
//! each stand for an [`Order`], and `obey` carries it out.

use std::path::PathBuf;

use super::brush::Brush;
use crate::raster::Rect;
use crate::sim::blueprint::{Entry, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Line,
    Box,
    Fill,
    Pick,
    Select,
}

pub const TOOLS: [Tool; 6] =
    [Tool::Brush, Tool::Line, Tool::Box, Tool::Fill, Tool::Pick, Tool::Select];

/// What can be drawn over the level, or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Grid,
    Route,
    Reach,
}

/// What a list of choices is about.
#[derive(Clone, Debug, PartialEq)]
pub enum Topic {
    Menu,
    Edit,
    View,
    Help,
    Level,
    Look,
    Size,
    Headers,
    Problems,
    Open,
    BuiltIn,
    /// The prop, figure or wick in a cell.
    Fixture(Point),
    /// The `talk` header of this number.
    Talk(usize),
    Unsaved(Exit),
    ChangedOnDisk(Option<Exit>),
    /// A draft's file, and the name of its level.
    Recover(PathBuf, String),
}

/// What typed text is for.
#[derive(Clone, Debug, PartialEq)]
pub enum Subject {
    Header(&'static str),
    /// The whole line of the header of this number, or of a new one.
    Line(Option<usize>),
    Sign(Point),
    /// What follows the place in the header of this number.
    Words(usize),
    /// The words of the `talk` header of this number.
    Talk(usize),
    /// A new line for the figure of this header.
    MoreTalk(usize),
    /// The width, which is axis 0, or the height.
    Side(usize),
    /// The name of a new file, and where to go once it is saved.
    FileName(Option<Exit>),
}

/// Where a level comes from.
#[derive(Clone, Debug, PartialEq)]
pub enum Address {
    New,
    /// Anything that the command line takes as a level.
    Named(PathBuf),
    File(PathBuf),
    Code(String),
    Draft(PathBuf),
}

/// A way to leave the level that is open.
#[derive(Clone, Debug, PartialEq)]
pub enum Exit {
    Title,
    Quit,
    Open(Address),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Use(Tool),
    NextTool(isize),
    Take(Brush),
    Slot(usize),
    NextSlot(isize),
    /// Takes the brush of what is under the cursor.
    Pick,
    /// Opens the words or the choices of what is under the cursor.
    Inspect,
    Palette,

    Undo,
    Redo,
    Copy,
    Cut,
    Paste,
    Delete,
    SelectAll,
    /// Across, which is axis 0, or down.
    Flip(usize),
    Resize(Rect),
    SetHeaders(Vec<Entry>),
    /// The same, and closes the panel.
    SetHeadersAndClose(Vec<Entry>),
    SetRules(&'static str),
    Answer(Subject, String),

    Zoom(isize),
    Toggle(Aid),
    GoTo(Point),
    FindHero,

    Show(Topic),
    Ask(Subject),
    /// Closes the top panel, or drops the drag or the selection, or else opens the menu.
    Back,
    Refuse(&'static str),

    PlayHere,
    PlayFromStart,
    Share,
    Save(Option<Exit>),
    Overwrite(Option<Exit>),
    Leave(Exit),
    LeaveUnsaved(Exit),
    DeleteDraft(PathBuf),
    /// A browser has no folder that the maker can reach, so files go out and come in by these.
    #[cfg(web_shell)]
    Download,
    #[cfg(web_shell)]
    PickFile,
}

impl Order {
    /// What buttons, menus and the help call it.
    pub fn label(&self) -> &'static str {
        match self {
            Self::Use(Tool::Brush) => "Brush",
            Self::Use(Tool::Line) => "Line",
            Self::Use(Tool::Box) => "Box",
            Self::Use(Tool::Fill) => "Fill",
            Self::Use(Tool::Pick) => "Pick from the level",
            Self::Use(Tool::Select) => "Select and move",
            Self::NextTool(1) => "Next tool",
            Self::NextTool(_) => "Previous tool",
            Self::NextSlot(1) => "Next thing",
            Self::NextSlot(_) => "Previous thing",
            Self::Pick => "Pick what is here",
            Self::Inspect => "Edit the sign or figure here",
            Self::Palette => "All things",
            Self::Undo => "Undo",
            Self::Redo => "Redo",
            Self::Copy => "Copy",
            Self::Cut => "Cut",
            Self::Paste => "Paste",
            Self::Delete => "Delete",
            Self::SelectAll => "Select all",
            Self::Flip(0) => "Flip horizontally",
            Self::Flip(_) => "Flip vertically",
            Self::Zoom(1) => "Zoom in",
            Self::Zoom(_) => "Zoom out",
            Self::Toggle(Aid::Grid) => "Grid",
            Self::Toggle(Aid::Route) => "Routes",
            Self::Toggle(Aid::Reach) => "Reach of a jump",
            Self::FindHero => "Go to the hero",
            Self::Show(Topic::Menu) => "Menu",
            Self::Show(Topic::Edit) => "Edit…",
            Self::Show(Topic::View) => "View…",
            Self::Show(Topic::Help) => "All controls…",
            Self::Show(Topic::Level) => "Name, rules and look…",
            Self::Show(Topic::Look) => "Look and music…",
            Self::Show(Topic::Size) => "Size…",
            Self::Show(Topic::Headers) => "All headers…",
            Self::Show(Topic::Problems) => "Verdict and warnings…",
            Self::Show(Topic::Open) => "Open…",
            Self::Show(Topic::BuiltIn) => "A copy of a built-in level…",
            Self::Ask(Subject::FileName(_)) => "Save as a new file…",
            Self::Back => "Back",
            Self::PlayHere => "Play from the cursor",
            Self::PlayFromStart => "Play from the start",
            #[cfg(web_shell)]
            Self::Download => "Download as a file",
            #[cfg(web_shell)]
            Self::PickFile => "A file on this device…",
            Self::Share if cfg!(web_shell) => "Share: copy a link",
            Self::Share => "Share: copy a code",
            Self::Save(_) => "Save",
            Self::Leave(Exit::Open(_)) => "New level",
            Self::Leave(_) => "Leave the editor",
            _ => "",
        }
    }
}
