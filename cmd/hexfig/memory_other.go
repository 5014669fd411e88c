//go:build !linux

package main

// askForHugePages does nothing, since only Linux lets a program ask.
func askForHugePages(int) {}
