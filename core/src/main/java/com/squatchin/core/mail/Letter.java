package com.squatchin.core.mail;

public record Letter(String to, String subject, String text) {
    @Override
    public String toString() {
        return "Letter: " + subject;
    }
}
