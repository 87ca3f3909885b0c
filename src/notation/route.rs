//! The screens that an address can name.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Route {
    Solve,
    Play,
    Table,
    Learn,
    Teach,
    Hands,
    Project,
    Worksheet,
    Assign,
    Results,
    Set,
    Check,
    Atlas,
    Progress,
    Settings,
}

impl Route {
    pub const ALL: [Route; 15] = [
        Route::Solve,
        Route::Play,
        Route::Table,
        Route::Learn,
        Route::Teach,
        Route::Hands,
        Route::Project,
        Route::Worksheet,
        Route::Assign,
        Route::Results,
        Route::Set,
        Route::Check,
        Route::Atlas,
        Route::Progress,
        Route::Settings,
    ];

    pub fn path(self) -> &'static str {
        match self {
            Route::Solve => "solve",
            Route::Play => "play",
            Route::Table => "table",
            Route::Learn => "learn",
            Route::Teach => "teach",
            Route::Hands => "hands",
            Route::Project => "project",
            Route::Worksheet => "worksheet",
            Route::Assign => "assign",
            Route::Results => "results",
            Route::Set => "set",
            Route::Check => "check",
            Route::Atlas => "atlas",
            Route::Progress => "progress",
            Route::Settings => "settings",
        }
    }

    pub fn at(path: &str) -> Option<Route> {
        match path {
            "" => Some(Route::Solve),
            "more" => Some(Route::Settings),
            _ => Route::ALL.into_iter().find(|route| route.path() == path),
        }
    }
}
