//! Points and rectangles, and their SVG.

use std::fmt;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub fn offset(self, x: i32, y: i32) -> Point {
        Point {
            x: self.x + x,
            y: self.y + y,
        }
    }

    pub fn plus(self, other: Point) -> Point {
        self.offset(other.x, other.y)
    }

    /// The point so many percent of the way to another.
    pub fn towards(self, other: Point, percent: i32) -> Point {
        self.offset(
            (other.x - self.x) * percent / 100,
            (other.y - self.y) * percent / 100,
        )
    }

    pub fn distance(self, other: Point) -> i32 {
        let x = f64::from(self.x) - f64::from(other.x);
        let y = f64::from(self.y) - f64::from(other.y);
        (x * x + y * y).sqrt() as i32
    }

    /// The transform that places a drawing here.
    pub fn translate(self) -> String {
        format!("translate({self})")
    }

    /// The transform that places here a drawing that points right, turned to face a neighbouring square.
    pub fn facing(self, next: Point) -> String {
        let x = next.x - self.x;
        let y = next.y - self.y;
        let degrees = if x.abs() < y.abs() {
            90 * y.signum()
        } else if x < 0 {
            180
        } else {
            0
        };
        format!("translate({self}) rotate({degrees})")
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.x, self.y)
    }
}

/// Path data for straight lines through `points`.
pub fn polyline(points: impl IntoIterator<Item = Point>) -> String {
    let points: Vec<String> = points.into_iter().map(|point| point.to_string()).collect();
    format!("M{}", points.join("L"))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rectangle {
    pub top_left: Point,
    pub bottom_right: Point,
}

impl Rectangle {
    /// The rectangle that holds two points, with a margin all round.
    pub fn around(a: Point, b: Point, margin: i32) -> Rectangle {
        Rectangle {
            top_left: Point {
                x: a.x.min(b.x) - margin,
                y: a.y.min(b.y) - margin,
            },
            bottom_right: Point {
                x: a.x.max(b.x) + margin,
                y: a.y.max(b.y) + margin,
            },
        }
    }

    pub fn width(self) -> i32 {
        self.bottom_right.x - self.top_left.x
    }

    pub fn height(self) -> i32 {
        self.bottom_right.y - self.top_left.y
    }

    pub fn contains(self, point: Point) -> bool {
        (self.top_left.x..=self.bottom_right.x).contains(&point.x)
            && (self.top_left.y..=self.bottom_right.y).contains(&point.y)
    }

    /// Path data for its edge.
    pub fn outline(self) -> String {
        let Rectangle {
            top_left,
            bottom_right,
        } = self;
        format!(
            "M{top_left}H{}V{}H{}Z",
            bottom_right.x, bottom_right.y, top_left.x
        )
    }

    pub fn view_box(self) -> String {
        format!("{} {} {}", self.top_left, self.width(), self.height())
    }
}
