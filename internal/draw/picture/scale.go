package picture

import (
	"image"

	"golang.org/x/image/draw"
)

// scaled returns an image at another size. Each pixel of a smaller one is the mean of
// the area that it covers, which in whole numbers is several times quicker than a kernel.
func scaled(m image.Image, size image.Rectangle) image.Image {
	box := m.Bounds()
	if photo, ok := m.(*image.YCbCr); ok && box.Min == (image.Point{}) && size.In(box) {
		return scaledPlanes(photo, size)
	}
	out := image.NewRGBA(size)
	if box == size {
		draw.Draw(out, size, m, box.Min, draw.Src)
		return out
	}
	if size.Dx() > box.Dx() || size.Dy() > box.Dy() {
		draw.BiLinear.Scale(out, size, m, box, draw.Src, nil)
		return out
	}
	across, down := coverage(box.Dx(), size.Dx()), coverage(box.Dy(), size.Dy())
	row, rowAt := image.NewRGBA(image.Rect(0, 0, box.Dx(), 1)), -1
	sums := make([]uint32, len(row.Pix))
	for y, rows := range down {
		clear(sums)
		for i, share := range rows.shares {
			if at := rows.first + i; at != rowAt {
				draw.Draw(row, row.Rect, m, box.Min.Add(image.Pt(0, at)), draw.Src)
				rowAt = at
			}
			for j, level := range row.Pix[:len(sums)] {
				sums[j] += share * uint32(level)
			}
		}
		for x, columns := range across {
			const half = wholeShare * wholeShare / 2
			var r, g, b, a uint32 = half, half, half, half
			for i, share := range columns.shares {
				p := (*[pixelSize]uint32)(sums[pixelSize*(columns.first+i):])
				r, g, b, a = r+share*p[0], g+share*p[1], b+share*p[2], a+share*p[3]
			}
			const whole = wholeShare * wholeShare
			*(*[pixelSize]uint8)(out.Pix[y*out.Stride+pixelSize*x:]) = [...]uint8{uint8(r / whole), uint8(g / whole), uint8(b / whole), uint8(a / whole)}
		}
	}
	return out
}

// scaledPlanes reduces a photograph as a JPEG holds it. That has three bytes
// for every eight of RGBA, and its colours need no conversion either way.
func scaledPlanes(m *image.YCbCr, size image.Rectangle) *image.YCbCr {
	if m.Rect == size {
		return m
	}
	out := image.NewYCbCr(size, image.YCbCrSubsampleRatio420)
	from, to := planesOf(m), planesOf(out)
	for i := range from {
		scalePlane(&to[i], &from[i])
	}
	return out
}

func planesOf(m *image.YCbCr) [3]image.Gray {
	last := m.COffset(m.Rect.Max.X-1, m.Rect.Max.Y-1)
	chroma := image.Rect(0, 0, last%m.CStride+1, last/m.CStride+1)
	return [...]image.Gray{
		{Pix: m.Y, Stride: m.YStride, Rect: m.Rect},
		{Pix: m.Cb, Stride: m.CStride, Rect: chroma},
		{Pix: m.Cr, Stride: m.CStride, Rect: chroma},
	}
}

func scalePlane(to, from *image.Gray) {
	const whole = wholeShare * wholeShare
	across := coverage(from.Rect.Dx(), to.Rect.Dx())
	sums := make([]uint32, from.Rect.Dx())
	for y, rows := range coverage(from.Rect.Dy(), to.Rect.Dy()) {
		clear(sums)
		for i, share := range rows.shares {
			for x, level := range from.Pix[(rows.first+i)*from.Stride:][:len(sums)] {
				sums[x] += share * uint32(level)
			}
		}
		row := to.Pix[y*to.Stride:][:len(across)]
		for x, columns := range across {
			sum := uint32(whole / 2)
			for i, share := range columns.shares {
				sum += share * sums[columns.first+i]
			}
			row[x] = uint8(sum / whole)
		}
	}
}

// wholeShare is the most of which the square, times a level, fits 32 bits.
const wholeShare = 1 << 12

// covered is the old pixels that a new one covers, with shares that add up to wholeShare.
type covered struct {
	first  int
	shares []uint32
}

func coverage(from, to int) []covered {
	all := make([]covered, to)
	// Old pixels are to units long, and new ones from.
	for i := range all {
		start, given := int64(i)*int64(from), int64(0)
		all[i].first = int(start / int64(to))
		for old := all[i].first; given < wholeShare; old++ {
			reached := min((int64(old+1)*int64(to)-start)*wholeShare/int64(from), wholeShare)
			all[i].shares, given = append(all[i].shares, uint32(reached-given)), reached
		}
	}
	return all
}
