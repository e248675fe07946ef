//! Where things lie, in units of a hundredth of a square.

use std::fmt;

use ur_rules::{Path, Row, Rules, Side, Square, Step, WAITING};
use web_sys::{Element, PointerEvent};
use yew::NodeRef;

pub const SQUARE: i32 = 100;
/// How far the patterned rim reaches beyond the squares.
pub const RIM: i32 = 19;
/// From the middle row to the rows of waiting and finished pieces.
const ROW_OFFSET: i32 = 228;
const ROW_PITCH: i32 = 54;
const HALF_BREADTH: i32 = 266;
const STACK_RISE: i32 = 8;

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

    pub fn towards(self, other: Point, percent: i32) -> Point {
        self.offset(
            (other.x - self.x) * percent / 100,
            (other.y - self.y) * percent / 100,
        )
    }

    pub fn squared_distance(self, other: Point) -> i32 {
        (self.x - other.x)
            .saturating_pow(2)
            .saturating_add((self.y - other.y).saturating_pow(2))
    }

    pub fn translate(self) -> String {
        format!("translate({self})")
    }

    /// Places at this point a drawing that points right, turned to face a neighbouring square.
    pub fn facing(self, next: Point) -> String {
        let (x, y) = (next.x - self.x, next.y - self.y);
        let degrees = if x.abs() >= y.abs() {
            90 - 90 * x.signum()
        } else {
            90 * y.signum()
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
    points
        .into_iter()
        .enumerate()
        .map(|(index, point)| format!("{}{point}", if index == 0 { 'M' } else { 'L' }))
        .collect()
}

/// A rectangle, by its least and greatest corners.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area(pub Point, pub Point);

impl Area {
    pub fn around(a: Point, b: Point, margin: i32) -> Area {
        let (least, greatest) = (
            Point {
                x: a.x.min(b.x),
                y: a.y.min(b.y),
            },
            Point {
                x: a.x.max(b.x),
                y: a.y.max(b.y),
            },
        );
        Area(
            least.offset(-margin, -margin),
            greatest.offset(margin, margin),
        )
    }

    pub fn size(self) -> Point {
        self.1.offset(-self.0.x, -self.0.y)
    }

    pub fn outline(self) -> String {
        format!("M{}H{}V{}H{}Z", self.0, self.1.x, self.1.y, self.0.x)
    }
}

/// A board lies flat with Light's row nearest, or is turned a quarter to stand with it on the left.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Geometry {
    pub rules: Rules,
    pub upright: bool,
}

impl Geometry {
    pub fn new(rules: Rules, upright: bool) -> Geometry {
        Geometry { rules, upright }
    }

    /// `along` runs from column 1's outer edge; `across` from the middle row towards Light's.
    pub fn point(&self, along: i32, across: i32) -> Point {
        if self.upright {
            Point {
                x: -across,
                y: along,
            }
        } else {
            Point {
                x: along,
                y: across,
            }
        }
    }

    pub fn length(&self) -> i32 {
        i32::from(self.rules.path().columns()) * SQUARE
    }

    pub fn bounds(&self) -> Area {
        let before = if self.rules.path() == Path::Skiriuk {
            90
        } else {
            RIM + 4
        };
        Area::around(
            self.point(-before, -HALF_BREADTH),
            self.point(self.length() + RIM + 14, HALF_BREADTH),
            0,
        )
    }

    pub fn view_box(&self) -> String {
        format!("{} {}", self.bounds().0, self.bounds().size())
    }

    /// Where a pointer is, given an element that covers [`Geometry::bounds`].
    pub fn locate(&self, frame: &NodeRef, event: &PointerEvent) -> Point {
        let (bounds, Some(frame)) = (self.bounds(), frame.cast::<Element>()) else {
            return Point::default();
        };
        let on_screen = frame.get_bounding_client_rect();
        let units = |pixels: f64| (pixels * f64::from(bounds.size().x) / on_screen.width()) as i32;
        bounds.0.offset(
            units(f64::from(event.client_x()) - on_screen.x()),
            units(f64::from(event.client_y()) - on_screen.y()),
        )
    }

    pub fn centre(&self, square: Square) -> Point {
        let across = match square.row {
            Row::A => SQUARE,
            Row::B => 0,
            Row::C => -SQUARE,
        };
        self.point(i32::from(square.column) * SQUARE - SQUARE / 2, across)
    }

    /// The corners of the board, `margin` outside its squares.
    pub fn corners(&self, margin: i32) -> Vec<Point> {
        let (wide, narrow, end) = (150 + margin, 50 + margin, self.length() + margin);
        let mut half = vec![
            (-margin, wide),
            (400 + margin, wide),
            (400 + margin, narrow),
        ];
        if self.rules.path() == Path::Aseb {
            half.push((end, narrow));
        } else {
            half.extend([(600 - margin, narrow), (600 - margin, wide), (end, wide)]);
        }
        let other_half = half.iter().rev().map(|&(along, across)| (along, -across));
        half.iter()
            .copied()
            .chain(other_half)
            .map(|(along, across)| self.point(along, across))
            .collect()
    }

    /// Where a route passes a step of the path. One step beyond the last square is the way off.
    pub fn waypoint(&self, side: Side, step: Step) -> Point {
        let path = self.rules.path();
        let (along, across) = match (path.square(side, step), path) {
            (Some(square), _) => return self.centre(square),
            _ if step == WAITING => (350, ROW_OFFSET),
            (_, Path::Bell | Path::Masters) => (535, 100),
            (_, Path::Skiriuk) => (-48, 0),
            (_, Path::Murray) => (465, -100),
            (_, Path::Aseb) => (1150, 118),
        };
        self.point(along, across * towards(side))
    }

    /// Where piece number `index` lies among those on a step, in the waiting row, or in the finished one.
    pub fn spot(&self, side: Side, step: Step, index: u8) -> Point {
        let (index, last) = (i32::from(index), i32::from(self.rules.options().pieces) - 1);
        let along = match step {
            WAITING => 350 - (last - index) * ROW_PITCH,
            _ if step == self.rules.goal() => self.length() - 26 - index * ROW_PITCH,
            _ => return self.waypoint(side, step).offset(0, -index * STACK_RISE),
        };
        self.point(along, ROW_OFFSET * towards(side))
    }

    /// The two ends of the waiting or the finished row.
    pub fn row_ends(&self, side: Side, step: Step) -> [Point; 2] {
        [0, self.rules.options().pieces - 1].map(|index| self.spot(side, step, index))
    }

    /// Pieces off the board are drawn smaller, so that seven fit in a row.
    pub fn percent_size(&self, step: Step) -> u8 {
        if step == WAITING || step == self.rules.goal() {
            76
        } else {
            100
        }
    }
}

fn towards(side: Side) -> i32 {
    if side == Side::Light { 1 } else { -1 }
}
